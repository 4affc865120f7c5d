import { useEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../api/scan.gen";
import { ApiError, messageOf } from "../../lib/api";
import { count } from "../../lib/words";
import { Button } from "../../ui";
import { Overlay } from "./overlay";
import { find, photoPixels, redraw } from "./picture";
import { sightingsOf } from "./sightings";

/** Browsers offer the live camera only over HTTPS and on localhost. */
export const hasLiveCamera = Boolean(navigator.mediaDevices?.getUserMedia);

const previewPixels = 2_100_000;
/** Milliseconds between frames: within the server's limit, with room for a second phone. */
const pause = 700;

interface LiveProps {
  onShot: (picture: Blob) => void;
  onClose: (error?: string) => void;
}

export function Live({ onShot, onClose }: LiveProps) {
  const video = useRef<HTMLVideoElement>(null);
  const [seen, setSeen] = useState<Result>();

  useEffect(() => {
    const stop = new AbortController();
    if (video.current) {
      watch(video.current, stop.signal, setSeen).catch((error) => stop.signal.aborted || onClose(explain(error)));
    }
    return () => stop.abort();
  }, []);

  function shoot() {
    if (video.current) frameOf(video.current, photoPixels).then(onShot, (error) => onClose(messageOf(error)));
  }

  return (
    <div class="stack scan-live">
      <div class="scan-picture" style={{ "--shape": seen ? seen.width / seen.height : 4 / 3 }}>
        <video ref={video} muted playsInline aria-label="Live camera" />
        {seen && <Overlay width={seen.width} height={seen.height} sightings={sightingsOf(seen.cards)} />}
      </div>
      <p role="status">{seen ? `${count(seen.cards.length, "card")} in view` : "Starting the camera…"}</p>
      <div class="row">
        <Button kind="primary" class="large" icon="camera" disabled={!seen} onClick={shoot}>
          Use this picture
        </Button>
        <Button class="large" onClick={() => onClose()}>
          Stop
        </Button>
      </div>
    </div>
  );
}

function frameOf(video: HTMLVideoElement, pixels: number): Promise<Blob> {
  return redraw(video, video.videoWidth, video.videoHeight, pixels);
}

/** Runs the camera and reads one frame at a time, until the signal turns it off. */
async function watch(video: HTMLVideoElement, signal: AbortSignal, onSeen: (seen: Result) => void): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 2560 }, height: { ideal: 1920 } },
  });
  const release = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  if (signal.aborted) return release();
  signal.addEventListener("abort", release);
  video.srcObject = stream;
  await video.play();
  while (!signal.aborted) {
    try {
      if (!document.hidden) onSeen(await find(await frameOf(video, previewPixels), signal));
    } catch (error) {
      const busy = error instanceof ApiError && [429, 503].includes(error.status);
      if (!busy) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

function explain(error: unknown): string {
  if (!(error instanceof DOMException)) return messageOf(error);
  return error.name === "NotAllowedError"
    ? "The camera is blocked for this site. Allow it in the browser's settings, or take a photo instead."
    : "No camera could be started. Take or choose a photo instead.";
}
