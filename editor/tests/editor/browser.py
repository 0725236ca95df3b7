"""The steps of browser.rs that happen in Chromium. It runs in a project's folder, which has the export index.html."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

FLAGS = [
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PAGE = Path("index.html").resolve()
faults = []


def until(what, has_happened):
    deadline = time.monotonic() + 90
    while not (outcome := has_happened()):
        assert time.monotonic() < deadline and not faults, f"gave up waiting until {what}: {faults}"
        time.sleep(0.02)
    return outcome


def open_page(context, fragment=""):
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
    page.goto(PAGE.as_uri() + fragment)
    until("it has loaded", lambda: page.evaluate("'talus' in window"))
    return page


def choose(page, row):
    rows = page.evaluate("talus.menu()")
    for _ in range(rows.index(row)):
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")


def players(page):
    return page.evaluate("talus.now()?.players ?? []")


def hashes(browser):
    page = open_page(browser.new_context())
    playtests = list(Path("playtests").glob("*.inputs"))
    assert playtests
    for playtest in playtests:
        end = page.evaluate("inputs => talus.run(inputs)", playtest.read_text())
        assert end == json.loads(playtest.with_suffix(".end").read_text()), playtest


def alone(browser):
    context = browser.new_context(viewport={"width": 640, "height": 360}, has_touch=True)
    page = open_page(context)
    assert page.title() == '</title><script>alert(1)</script><!--parts--> & "é"'
    assert page.evaluate("talus.menu()")[-1] == "", "a phone has no keys to name"
    page.keyboard.press("KeyP")
    assert "Jump: " in page.evaluate("talus.menu()")[-1]
    choose(page, "One player")
    page.keyboard.down("ArrowRight")
    until("the hero has passed the checkpoint", lambda: any(hero["x"] > 260 for hero in players(page)))
    page.close()

    page = open_page(context)
    choose(page, "Continue, one player")
    assert until("the hero is there", lambda: players(page))[0]["x"] == 216
    page.touchscreen.tap(320, 100)
    pad, jump = (until("the controls show", page.locator(name).bounding_box) for name in ("#pad", "[data-action=jump]"))
    fingers = [{"x": box["x"] + 20, "y": box["y"] + box["height"] / 2} for box in (pad, jump)]
    touch = context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    until("the hero has jumped left", lambda: players(page)[0]["x"] < 214 and not players(page)[0]["grounded"])
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with page.expect_download() as download:
        choose(page, "Download this run")
    download.value.save_as("downloaded.inputs")
    Path("downloaded.hash").write_text(page.evaluate("talus.now().hash"))

    page = context.new_page()
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(PAGE.as_uri())
    until("it says what it lacks", lambda: "no WebGL2" in page.inner_text("#message"))


def agree(page, trace):
    """The game itself compares every tick's hash, and logs a difference. This compares some of them independently."""
    page.on("console", lambda message: "differed" in message.text and faults.append(message.text))
    until("they have met", lambda: len(players(page)) == 2)
    page.keyboard.down("ArrowRight")
    seen = {}

    def note():
        line = page.evaluate("talus.now()")
        seen[line["tick"]] = line["hash"]
        return len(seen) >= 60

    until("the browser has played", note)
    page.keyboard.up("ArrowRight")
    until("the desktop has got as far", lambda: f'"tick":{max(seen) + 1},' in trace.read_text())
    theirs = {line["tick"]: line["hash"] for line in map(json.loads, trace.read_text().splitlines()[:-1])}
    shared = seen.keys() & theirs.keys()
    assert len(shared) > 30 and all(seen[tick] == theirs[tick] for tick in shared)
    assert len({hero["x"] for hero in players(page)}) == 2


def together(browser):
    context, trace = browser.new_context(viewport={"width": 640, "height": 360}), Path("desktop.trace")

    def desktop(*arguments):
        command = ["./game.exe", "--headless", "--inputs", "long.inputs", "--trace", *arguments]
        return subprocess.Popen(command, stdout=trace.open("w"), stderr=subprocess.PIPE, text=True)

    host = desktop("--invite")
    try:
        page = open_page(context, "#" + host.stderr.readline().strip())
        agree(page, trace)
        page.reload()
        until("it has loaded again", lambda: page.evaluate("'talus' in window"))
        until("it has its own hero back", lambda: [hero["id"] for hero in players(page)] == [0, 1])
        page.close()
    finally:
        host.kill()

    page = open_page(context)
    choose(page, "Host a match")
    choose(page, "Invite a friend")
    guest = desktop("--join", until("it has an invitation", lambda: page.input_value("#invitation")))
    try:
        choose(page, "Resume")
        agree(page, trace)
        page.keyboard.press("Escape")
        choose(page, "Back to the title")
        assert guest.communicate(timeout=60)[1] == "error: the host ended the match\n"
    finally:
        guest.kill()


with sync_playwright() as playwright:
    chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
    {"hashes": hashes, "alone": alone, "together": together}[sys.argv[1]](chromium)
    assert not faults, faults
