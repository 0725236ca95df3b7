// Sound through Web Audio, which decodes and mixes away from the game's thread.
/* exported Sound */
"use strict";

/** An effect that is not ready after so many milliseconds is dropped, since it would be heard out of place. */
const LATEST_EFFECT = 250;

class Sound {
  constructor() {
    /** A browser lets sound begin only after a gesture. @type {AudioContext | null} */
    this.context = null;
    /** @type {Map<number, Promise<AudioBuffer>>} */
    this.effects = new Map();
    /** @type {{file: ArrayBuffer, fade: number} | null} */
    this.wanted = null;
    /** @type {{source: AudioBufferSourceNode, level: GainNode} | null} */
    this.playing = null;
    this.musicGain = 1;
  }

  /**
   * Call it on each gesture, and when the page shows again.
   * @returns {void}
   */
  wake() {
    if (this.context === null && "AudioContext" in window) {
      this.context = new AudioContext();
      this.startMusic();
    }
    this.context?.resume().catch(() => {});
  }

  /** @returns {void} */
  sleep() {
    this.context?.suspend().catch(() => {});
  }

  /**
   * @param {number} id The same for the same file.
   * @param {Uint8Array} file It is valid only during the call.
   * @param {number} gain
   * @param {number} pan
   * @returns {void}
   */
  effect(id, file, gain, pan) {
    const context = this.context;
    if (context === null || document.hidden) {
      return;
    }
    const decoding = this.effects.get(id) ?? context.decodeAudioData(file.slice().buffer);
    this.effects.set(id, decoding);
    const asked = performance.now();
    decoding.then((buffer) => {
      if (performance.now() - asked < LATEST_EFFECT) {
        // The panner puts a mono sound at 1/√2 into each side, where the desktop plays it whole.
        const level = new GainNode(context, { gain: buffer.numberOfChannels === 1 ? gain * Math.SQRT2 : gain });
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(level).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
        source.start();
      }
    }, console.warn);
  }

  /**
   * @param {Uint8Array | undefined} file It is valid only during the call.
   * @param {number} gain
   * @param {number} fade In seconds.
   * @returns {void}
   */
  music(file, gain, fade) {
    if (this.playing !== null && this.context !== null) {
      this.playing.level.gain.setTargetAtTime(0, this.context.currentTime, fade / 5);
      this.playing.source.stop(this.context.currentTime + fade);
    }
    this.playing = null;
    this.wanted = file === undefined ? null : { file: file.slice().buffer, fade };
    this.musicGain = gain;
    this.startMusic();
  }

  /** @returns {void} */
  startMusic() {
    const { context, wanted } = this;
    if (context === null || wanted === null) {
      return;
    }
    context.decodeAudioData(wanted.file).then((buffer) => {
      if (this.wanted === wanted) {
        const source = new AudioBufferSourceNode(context, { buffer, loop: true });
        const level = new GainNode(context, { gain: 0 });
        level.gain.setTargetAtTime(this.musicGain, context.currentTime, wanted.fade / 5);
        source.connect(level).connect(context.destination);
        source.start();
        this.playing = { source, level };
      }
    }, console.warn);
  }

  /**
   * @param {number} gain
   * @returns {void}
   */
  setMusicGain(gain) {
    this.musicGain = gain;
    this.playing?.level.gain.setTargetAtTime(gain, this.context?.currentTime ?? 0, 0.01);
  }
}
