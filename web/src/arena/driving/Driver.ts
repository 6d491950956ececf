// Adds up what the thumbs, keys and pads ask for, and keeps the host told.
import { type AnyControls, type Controls, isIdle } from "./controls";

/** The host lets go of the controls after 200 ms of silence. */
const REPEAT_MS = 80;

/** What the ways of driving need of one. */
export type Driven = Pick<Driver, "set" | "release">;

export class Driver<Input = Controls, Asked extends AnyControls = Controls> {
  private readonly inputs = new Map<string, Partial<Input>>();
  private sent: Asked;
  private repeat?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly send: (controls: Asked) => void,
    private readonly combined: (inputs: Partial<Input>[]) => Asked,
  ) {
    this.sent = combined([]);
  }

  set(source: string, input: Partial<Input>): void {
    this.inputs.set(source, input);
    this.update();
  }

  release(): void {
    this.inputs.clear();
    this.update();
  }

  private update(): void {
    const controls = this.combined([...this.inputs.values()]);
    if (Object.keys(controls).some((control) => controls[control] !== this.sent[control]))
      this.tell(controls);
  }

  private tell(controls: Asked): void {
    clearTimeout(this.repeat);
    this.sent = controls;
    this.send(controls);
    if (!isIdle(controls)) this.repeat = setTimeout(() => this.tell(controls), REPEAT_MS);
  }
}
