/** The player in `../src/lib.rs`, as wasm-bindgen presents it. Times are in milliseconds. */
interface Player {
  attach(canvas: HTMLCanvasElement): void;
  update(now: number): void;
  draw(now: number, width: number, height: number): void;
  key(code: string, isDown: boolean, typed: string): void;
  label_key(code: string, printed: string): void;
  gamepad(id: number, control: string, isDown: boolean): void;
  unplug(id: number): void;
  take_rumble(): number;
  point(x: number, y: number, isClicked: boolean): void;
  set_keyboard(hasKeyboard: boolean): void;
  touch(action: string, isDown: boolean): void;
  touch_buttons(): string[];
  paste(text: string): void;
  follow_link(fragment: string): boolean;
  set_focus(hasFocus: boolean): void;
  hide(): void;
  leave_the_match(): void;
  is_online(): boolean;
  is_moving(): boolean;
  menu(): string[];
  shows_a_menu(): boolean;
  wants_full_screen(): boolean;
  set_full_screen(isFullScreen: boolean): void;
  take_log(): string[];
  trace(): string | undefined;
  run(inputs: string): string;
}

declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Player: new (pack: Uint8Array, services: Services) => Player;
};

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Window {
  talus: { run(inputs: string): unknown; now(): unknown; menu(): string[] };
}
