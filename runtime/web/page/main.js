// Loads the player and the game from the end of the page, and runs the frames.
/* global element, showFailure, Services, listenToKeys, listenToThePointer, Gamepads, TouchControls, wasm_bindgen */
"use strict";

/** A hidden page gets no frames and hardly any timers, so a worker's timer keeps a match going. */
const HEARTBEAT = "setInterval(() => postMessage(0), 8)";

/** @returns {number} */
function countOfPieces() {
  return Number(document.querySelector("meta[name=pieces]")?.getAttribute("content"));
}

/** @returns {void} */
function showProgress() {
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  progress.value = document.querySelectorAll("[data-part]").length / (countOfPieces() + 1);
}

/**
 * Takes a part's pieces out of the page.
 * @param {string} name
 * @returns {Blob}
 */
function takePart(name) {
  const pieces = [...document.querySelectorAll(`[data-part=${name}]`)].map((piece) => {
    piece.remove();
    const letters = atob(piece.textContent ?? "");
    const bytes = new Uint8Array(letters.length);
    for (let index = 0; index < bytes.length; index += 1) {
      bytes[index] = letters.charCodeAt(index);
    }
    return bytes;
  });
  return new Blob(pieces);
}

/**
 * @param {Services} services
 * @returns {Promise<Player>}
 */
async function load(services) {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    throw new Error("this browser is too old, or has WebAssembly turned off");
  }
  if (document.querySelectorAll("[data-part]").length !== countOfPieces()) {
    throw new Error("the page did not arrive whole; load it again");
  }
  const code = takePart("player").stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(code).arrayBuffer() });
  return new wasm_bindgen.Player(new Uint8Array(await takePart("game").arrayBuffer()), services);
}

/**
 * A browser allows full screen and sound only just after a gesture.
 * @param {Player} player
 * @param {Services} services
 * @returns {void}
 */
function useGesture(player, services) {
  services.sound.wake();
  if (!document.fullscreenEnabled) {
    player.set_full_screen(false);
  } else if (player.wants_full_screen() && !document.fullscreenElement) {
    document.documentElement.requestFullscreen().catch(() => {});
  } else if (!player.wants_full_screen() && document.fullscreenElement) {
    document.exitFullscreen().catch(() => {});
  }
}

/**
 * @param {Player} player
 * @param {Services} services
 * @returns {void}
 */
function followThePage(player, services) {
  addEventListener("keydown", () => useGesture(player, services));
  addEventListener("click", () => useGesture(player, services));
  addEventListener("touchend", () => services.sound.wake());
  document.addEventListener("fullscreenchange", () => player.set_full_screen(Boolean(document.fullscreenElement)));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      player.hide();
      services.sound.sleep();
    } else {
      services.sound.wake();
    }
  });
  addEventListener("pagehide", () => {
    player.hide();
    player.leave_the_match();
  });
  addEventListener("hashchange", () => player.follow_link(location.hash));
  player.follow_link(location.hash);
}

/**
 * @param {Player} player
 * @param {Services} services
 * @param {HTMLCanvasElement} canvas
 * @returns {void}
 */
function runFrames(player, services, canvas) {
  const gamepads = new Gamepads(player);
  const touch = new TouchControls(player);
  /** @type {Worker | null} */
  let heartbeat = null;
  let isLost = false;
  // A menu that stands still is drawn only after something has happened.
  let isStale = true;
  const gestures = ["keydown", "pointerdown", "pointermove", "click", "paste"];
  for (const name of [...gestures, "resize", "hashchange", "visibilitychange", "fullscreenchange"]) {
    addEventListener(name, () => (isStale = true), true);
  }
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    isLost = true;
  });
  canvas.addEventListener("webglcontextrestored", () => {
    player.attach(canvas);
    isLost = false;
    isStale = true;
  });

  /** @type {(now: number) => void} */
  const update = (now) => {
    isStale ||= player.is_moving();
    player.update(now);
    player.take_log().forEach((line) => console.log(line));
  };
  const frame = () => {
    const now = performance.now();
    if (gamepads.poll()) {
      isStale = true;
      useGesture(player, services);
    }
    update(now);
    if (player.is_online() && heartbeat === null) {
      heartbeat = new Worker(URL.createObjectURL(new Blob([HEARTBEAT], { type: "text/javascript" })));
      heartbeat.onmessage = () => player.is_online() && update(performance.now());
    } else if (!player.is_online() && heartbeat !== null) {
      heartbeat.terminate();
      heartbeat = null;
    }
    if (isStale && !isLost) {
      isStale = false;
      const { width, height } = canvas.getBoundingClientRect();
      player.draw(now, Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    }
    touch.refresh();
    element("share").hidden ||= !player.shows_a_menu() || !player.is_online();
    requestAnimationFrame(frame);
  };
  frame();
}

/** @returns {Promise<void>} */
async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
  const services = new Services();
  const player = await load(services);
  player.attach(canvas);
  listenToKeys(player);
  listenToThePointer(player, canvas);
  runFrames(player, services, canvas);
  followThePage(player, services);
  element("cover").hidden = true;
  canvas.focus();
  window.talus = {
    run: (inputs) => JSON.parse(player.run(inputs)),
    now: () => JSON.parse(player.trace() ?? "null"),
    menu: () => player.menu(),
  };
}

element("message").textContent = document.title;
const loading = setInterval(showProgress, 50);
addEventListener("DOMContentLoaded", () => {
  clearInterval(loading);
  showProgress();
  start().catch((error) => showFailure(`This game cannot run: ${error instanceof Error ? error.message : error}.`));
});
