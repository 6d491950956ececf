// The table's short sounds, synthesised so that there is nothing to download, and a game's own recordings.
import { settings } from "./settings";
import { createStore } from "./store";

/** Filtered noise, as of card on felt, or a soft bell. Times are seconds. */
export interface Stroke {
  voice: "brush" | "bell";
  hertz: number;
  length: number;
  gain: number;
  at?: number;
}

const bells = (pitches: number[], gap: number): Stroke[] =>
  pitches.map((hertz, index) => ({ voice: "bell", hertz, length: 0.45, gain: 0.09, at: index * gap }));

const SOUNDS = {
  shuffle: Array.from(
    { length: 9 },
    (_, index): Stroke => ({ voice: "brush", hertz: 2600, length: 0.04, gain: 0.2, at: index * 0.04 }),
  ),
  deal: [{ voice: "brush", hertz: 3200, length: 0.07, gain: 0.22 }],
  throw: [
    { voice: "brush", hertz: 2200, length: 0.16, gain: 0.1 },
    { voice: "brush", hertz: 700, length: 0.07, gain: 0.7, at: 0.3 },
  ],
  roll: [0, 0.09, 0.16, 0.27, 0.33].map(
    (at): Stroke => ({ voice: "brush", hertz: 1500, length: 0.03, gain: 0.6, at }),
  ),
  gather: [{ voice: "brush", hertz: 1300, length: 0.38, gain: 0.25 }],
  knock: [{ voice: "bell", hertz: 220, length: 0.1, gain: 0.2 }],
  turn: bells([659, 880], 0.09),
  tick: bells([1319], 0),
  chat: bells([1047], 0),
  over: bells([523, 659, 784, 1047], 0.12),
} satisfies Record<string, Stroke[]>;

export type Sound = keyof typeof SOUNDS;

const ATTACK_S = 0.008;
const SILENCE = 0.001;

let audio: AudioContext | undefined;

/** Whether the browser lets this page make a sound just now. */
export const mayPlay = createStore(false);

function brush(context: AudioContext, { hertz, length }: Stroke): [AudioScheduledSourceNode, AudioNode] {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  const source = new AudioBufferSourceNode(context, { buffer });
  return [source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: hertz }))];
}

function bell(context: AudioContext, { hertz }: Stroke): [AudioScheduledSourceNode, AudioNode] {
  const source = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  return [source, source];
}

export const playSound = (sound: Sound) => playStrokes(SOUNDS[sound]);

export function playStrokes(strokes: Stroke[]): void {
  if (!settings.get().sound || audio?.state !== "running") return;
  for (const stroke of strokes) {
    const start = audio.currentTime + (stroke.at ?? 0);
    const [source, output] = { brush, bell }[stroke.voice](audio, stroke);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(stroke.gain, start + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + stroke.length);
    output.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(start + stroke.length);
  }
}

const recordings = new Map<string, AudioBuffer>();

/** One that cannot be fetched or decoded is left out: the game goes on without it. */
export async function playRecording(url: string): Promise<void> {
  if (!settings.get().sound || audio?.state !== "running") return;
  try {
    const buffer =
      recordings.get(url) ?? (await audio.decodeAudioData(await (await fetch(url)).arrayBuffer()));
    recordings.set(url, buffer);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start();
  } catch (error) {
    console.warn(`Cannot play ${url}`, error);
  }
}

/** Browsers allow sound only after a tap or a key, and phones take it away again when they lock. */
function unlock(): void {
  if (!settings.get().sound || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  audio.onstatechange ??= () => mayPlay.set(audio?.state === "running");
  mayPlay.set(audio.state === "running");
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

addEventListener("click", unlock);
addEventListener("pointerup", unlock);
