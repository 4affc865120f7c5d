import { stored } from "../../lib/storage";

export const muted = stored("muted", false);

/** Each tune is its notes, in hertz. They are synthesised, so there is nothing to download. */
const tunes = {
  turn: [587, 880],
  chat: [1047],
  hurry: [740, 740, 740],
  win: [523, 659, 784, 1047],
  over: [523, 440, 349],
};

export type Sound = keyof typeof tunes | "card";

let audio: AudioContext | undefined;

/** Browsers keep a page silent until it has been touched. */
export function allowSound(): void {
  if (muted.value) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

export function sound(name: Sound): void {
  if (muted.value || audio?.state !== "running") return;
  if (name === "card") snap(audio);
  else for (const [i, hertz] of tunes[name].entries()) pluck(audio, hertz, audio.currentTime + i * 0.11);
}

function pluck(audio: AudioContext, frequency: number, at: number): void {
  const tone = new OscillatorNode(audio, { frequency });
  tone.connect(fading(audio, 0.09, at, 0.5));
  tone.start(at);
  tone.stop(at + 0.5);
}

/** A card meeting the cloth: a short breath of filtered noise. */
function snap(audio: AudioContext): void {
  const seconds = 0.09;
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1500 });
  noise.connect(filter).connect(fading(audio, 0.4, audio.currentTime, seconds));
  noise.start();
}

function fading(audio: AudioContext, volume: number, at: number, seconds: number): GainNode {
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  envelope.connect(audio.destination);
  return envelope;
}
