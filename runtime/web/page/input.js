// The keyboard, the mouse, gamepads and touch.
/* exported listenToKeys, listenToThePointer, Gamepads, TouchControls */
/* global element */
"use strict";

/** The buttons of the standard gamepad, in its order. Pressing a stick does nothing. */
const PAD_BUTTONS = [
  "South", "East", "West", "North", "LeftShoulder", "RightShoulder", "LeftTrigger", "RightTrigger",
  "Back", "Start", "", "", "Up", "Down", "Left", "Right",
];
/** @type {[string, number, number][]} Each with its axis and its sign. */
const PAD_STICK = [["StickLeft", 0, -1], ["StickRight", 0, 1], ["StickUp", 1, -1], ["StickDown", 1, 1]];
/** A stick goes down past the first and up below the second, so that it does not chatter. */
const STICK_THRESHOLDS = [0.49, 0.37];
const RUMBLE_MILLIS = 140;

/**
 * @param {Player} player
 * @returns {void}
 */
function listenToKeys(player) {
  addEventListener("keydown", (event) => {
    const isTheBrowsers = event.metaKey || /^F\d+$/.test(event.code) || (event.ctrlKey && player.shows_a_menu());
    if (isTheBrowsers || event.target instanceof HTMLInputElement) {
      return;
    }
    if (!event.ctrlKey) {
      event.preventDefault();
    }
    if (!(event.repeat && ["Escape", "Enter"].includes(event.code))) {
      player.key(event.code, true, [...event.key].length === 1 ? event.key : "");
    }
  });
  addEventListener("keyup", (event) => player.key(event.code, false, ""));
  addEventListener("paste", (event) => player.paste(event.clipboardData?.getData("text") ?? ""));
  addEventListener("focus", () => player.set_focus(true));
  addEventListener("blur", () => player.set_focus(false));
  navigator.keyboard?.getLayoutMap().then((layout) => {
    layout.forEach((printed, code) => printed.length === 1 && player.label_key(code, printed));
  }, () => {});
}

/**
 * @param {Player} player
 * @param {HTMLCanvasElement} canvas
 * @returns {void}
 */
function listenToThePointer(player, canvas) {
  /** @type {(event: MouseEvent, isClicked: boolean) => void} */
  const point = (event, isClicked) => {
    const scale = canvas.width / canvas.clientWidth;
    player.point(event.offsetX * scale, event.offsetY * scale, isClicked);
  };
  canvas.addEventListener("pointermove", (event) => point(event, false));
  canvas.addEventListener("click", (event) => point(event, true));
}

class Gamepads {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    /** @type {Map<number, Set<string>>} The controls that are down, by the gamepad's index. */
    this.held = new Map();
  }

  /** @returns {Gamepad[]} */
  static pluggedIn() {
    try {
      return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
      // A site can forbid gamepads to its frames.
      return [];
    }
  }

  /** @returns {boolean} Whether anything has changed. */
  poll() {
    const pads = Gamepads.pluggedIn();
    const rumble = this.player.take_rumble() / 100;
    let hasChanged = false;
    for (const index of [...this.held.keys()].filter((index) => !pads.some((pad) => pad.index === index))) {
      this.held.delete(index);
      this.player.unplug(index);
      hasChanged = true;
    }
    for (const pad of pads) {
      const before = this.held.get(pad.index) ?? new Set();
      const now = new Set(PAD_BUTTONS.filter((name, index) => name !== "" && pad.buttons[index]?.pressed));
      for (const [name, axis, sign] of PAD_STICK) {
        if (sign * pad.axes[axis] > STICK_THRESHOLDS[Number(before.has(name))]) {
          now.add(name);
        }
      }
      for (const name of [...before, ...now].filter((name) => before.has(name) !== now.has(name))) {
        this.player.gamepad(pad.index, name, now.has(name));
        hasChanged = true;
      }
      this.held.set(pad.index, now);
      if (rumble > 0) {
        const effect = { duration: RUMBLE_MILLIS, strongMagnitude: rumble, weakMagnitude: rumble };
        pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
      }
    }
    return hasChanged;
  }
}

/** A pad for the left thumb and the game's buttons for the right. They show once the screen is touched. */
class TouchControls {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.isWanted = matchMedia("(pointer: coarse)").matches;
    /** @type {Map<number, string[]>} The actions that each finger holds. */
    this.fingers = new Map();
    this.shown = "";
    addEventListener("pointerdown", (event) => (this.isWanted = event.pointerType === "touch"));
    player.set_keyboard(!this.isWanted);
    addEventListener("keydown", () => {
      this.isWanted = false;
      player.set_keyboard(true);
    });
    const layer = element("touch");
    layer.addEventListener("pointerdown", (event) => this.hold(event.pointerId, TouchControls.actionsAt(event)));
    layer.addEventListener("pointermove", (event) => {
      if (this.fingers.has(event.pointerId)) {
        this.hold(event.pointerId, TouchControls.actionsAt(event));
      }
    });
    addEventListener("pointerup", (event) => this.hold(event.pointerId, null));
    addEventListener("pointercancel", (event) => this.hold(event.pointerId, null));
    layer.addEventListener("contextmenu", (event) => event.preventDefault());
    element("pause").addEventListener("click", () => player.key("Escape", true, ""));
    element("full-screen").hidden = !document.fullscreenEnabled;
    element("full-screen").addEventListener("click", () => player.set_full_screen(!player.wants_full_screen()));
  }

  /**
   * A finger keeps the pad wherever it slides, and otherwise holds whichever button it is over.
   * @param {PointerEvent} event
   * @returns {string[]}
   */
  static actionsAt(event) {
    if (event.target !== element("pad")) {
      const action = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-action");
      return action ? [action] : [];
    }
    const pad = element("pad").getBoundingClientRect();
    const x = ((event.clientX - pad.left) / pad.width) * 2 - 1;
    const y = ((event.clientY - pad.top) / pad.height) * 2 - 1;
    // Up and Down need a clearer push, since they roll, aim and enter doors.
    const across = Math.abs(x) > Math.max(0.2, Math.abs(y) / 2) ? [x < 0 ? "left" : "right"] : [];
    return Math.abs(y) > Math.max(0.4, Math.abs(x) * 0.7) ? [...across, y < 0 ? "up" : "down"] : across;
  }

  /**
   * @param {number} finger
   * @param {string[] | null} actions It is null once the finger is lifted.
   * @returns {void}
   */
  hold(finger, actions) {
    const before = new Set([...this.fingers.values()].flat());
    if (actions === null) {
      this.fingers.delete(finger);
    } else {
      this.fingers.set(finger, actions);
    }
    const now = new Set([...this.fingers.values()].flat());
    for (const action of [...before, ...now].filter((action) => before.has(action) !== now.has(action))) {
      this.player.touch(action, now.has(action));
    }
    for (const button of element("buttons").children) {
      button.classList.toggle("held", now.has(button.getAttribute("data-action") ?? ""));
    }
  }

  /** @returns {void} */
  refresh() {
    element("touch").hidden = !this.isWanted;
    if (!this.isWanted) {
      return;
    }
    // A menu needs only the first button, and a playtest may bring a game with others.
    const words = this.player.touch_buttons().slice(0, this.player.shows_a_menu() ? 2 : undefined);
    if (words.join() !== this.shown) {
      this.shown = words.join();
      element("buttons").replaceChildren();
      for (let index = 0; index < words.length; index += 2) {
        const button = document.createElement("button");
        button.dataset.action = words[index];
        button.textContent = words[index + 1];
        element("buttons").append(button);
      }
    }
  }
}
