// Adds up what the thumbs, keys and pads ask for, and keeps the host told.
import { CONTROLS, type Controls, combined, isIdle } from "./controls";

/** The host lets go of the controls after 200 ms of silence. */
const REPEAT_MS = 80;

export class Driver {
  private readonly inputs = new Map<string, Partial<Controls>>();
  private sent = combined([]);
  private repeat?: ReturnType<typeof setTimeout>;

  constructor(private readonly send: (controls: Controls) => void) {}

  set(source: string, input: Partial<Controls>): void {
    this.inputs.set(source, input);
    this.update();
  }

  release(): void {
    this.inputs.clear();
    this.update();
  }

  private update(): void {
    const controls = combined([...this.inputs.values()]);
    if (CONTROLS.some((control) => controls[control] !== this.sent[control])) this.tell(controls);
  }

  private tell(controls: Controls): void {
    clearTimeout(this.repeat);
    this.sent = controls;
    this.send(controls);
    if (!isIdle(controls)) this.repeat = setTimeout(() => this.tell(controls), REPEAT_MS);
  }
}
