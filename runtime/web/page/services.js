// What the page does for the player, apart from sound: storage, the clipboard and downloads.
/* exported element, showFailure, keepForAReload, keptBeforeTheReload, Services */
/* global Sound */
"use strict";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Covers the game with a message, for good. The first cause stays, since others follow from it.
 * @param {string} message
 * @returns {void}
 */
function showFailure(message) {
  if (!element("progress").hidden) {
    element("message").textContent = message;
    element("progress").hidden = true;
    element("cover").hidden = false;
  }
}

/**
 * @param {string} text
 * @returns {void}
 */
function keepForAReload(text) {
  sessionStorage.setItem("talus-reload", text);
}

/**
 * A duplicated tab gets a copy of the storage, and must not take the first tab's place in a match.
 * @returns {string | null}
 */
function keptBeforeTheReload() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload" ? sessionStorage.getItem("talus-reload") : null;
}

class Services {
  constructor() {
    this.sound = new Sound();
    this.field = /** @type {HTMLInputElement} */ (element("invitation"));
    element("copy").addEventListener("click", () => {
      this.field.select();
      // The older call still works in a frame whose site has not allowed the clipboard.
      this.showCopied(document.execCommand("copy"));
    });
  }

  /**
   * @param {string} key
   * @returns {string | null}
   */
  read(key) {
    return localStorage.getItem(key);
  }

  /**
   * @param {string} key
   * @param {string | undefined} text Without one, the key is removed.
   * @returns {void}
   */
  write(key, text) {
    if (text === undefined) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, text);
    }
  }

  /**
   * @param {boolean} isCopied
   * @returns {void}
   */
  showCopied(isCopied) {
    element("copy").textContent = isCopied ? "Copied" : "Copy";
  }

  /**
   * A browser may refuse the clipboard, so the text is also shown where it can be selected.
   * @param {string} text
   * @returns {void}
   */
  copy(text) {
    this.field.value = text;
    element("share").hidden = false;
    this.showCopied(false);
    navigator.clipboard?.writeText(text).then(() => this.showCopied(true), () => {});
  }

  /**
   * The browser's own box needs no permission, and brings up a phone's keyboard.
   * @returns {string | null}
   */
  paste() {
    return prompt("Paste the invitation");
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  download(text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = `${document.title}.inputs`;
    link.click();
  }
}
