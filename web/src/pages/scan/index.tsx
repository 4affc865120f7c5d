import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../lib/api";
import { Button, Loading, Notice, Page } from "../../ui";
import { Unkept } from "../../ui/shelf";
import { Intro } from "./intro";
import { hasLiveCamera, Live } from "./live";
import { example, find, prepare } from "./picture";
import { Review } from "./review";
import { addScan, MyPictures, scans } from "./scans";
import "./scan.css";

export default function ScanPage() {
  const scan = scans.value;
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const [live, setLive] = useState(false);
  const latest = useRef<AbortController>(null);

  // A refused picture leaves the one before, and its corrections, in place.
  async function read(source: Blob | Promise<Blob>) {
    latest.current?.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setLive(false);
    setBusy(true);
    setError(undefined);
    try {
      const picture = await source;
      await addScan(picture, await find(picture, signal));
    } catch (failure) {
      if (!signal.aborted) setError(messageOf(failure));
    }
    if (!signal.aborted) setBusy(false);
  }

  function closeLive(failure?: string) {
    setLive(false);
    setError(failure);
  }

  useEffect(() => () => latest.current?.abort(), []);
  useDroppedFile((file) => read(prepare(file)));

  const sources = <Sources onFile={(file) => read(prepare(file))} onLive={() => setLive(true)} />;
  const news = busy ? <Loading label="Reading the cards…" /> : error && <Notice kind="error">{error}</Notice>;
  return (
    <Page
      title="Scan"
      lead={
        !scan && !live && "Photograph real cards to name their Scales and Chords, add up points or settle what fits."
      }
      actions={scan && !live && sources}
    >
      {live && <Live onShot={read} onClose={closeLive} />}
      <div hidden={live}>
        <div class="stack">
          <Unkept shelf={scans.shelf} what="this picture" />
          {scan && news}
          {scan ? (
            <Review key={scans.item.value?.id} scan={scan} />
          ) : !scans.ready ? (
            <Loading />
          ) : (
            <Intro onExample={() => read(example())}>
              {sources}
              {news}
            </Intro>
          )}
          <MyPictures />
        </div>
      </div>
    </Page>
  );
}

function Sources({ onFile, onLive }: { onFile: (file: File) => void; onLive: () => void }) {
  const camera = useRef<HTMLInputElement>(null);
  const library = useRef<HTMLInputElement>(null);
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = ""; // so that the same file may be chosen again
  }
  return (
    <div class="row scan-sources">
      <input ref={camera} type="file" accept="image/*" capture="environment" hidden onChange={take} />
      <input ref={library} type="file" accept="image/*" hidden onChange={take} />
      <Button kind="primary" icon="camera" class="scan-take" onClick={() => camera.current?.click()}>
        Take a photo
      </Button>
      <Button icon="upload" onClick={() => library.current?.click()}>
        Choose a picture
      </Button>
      {hasLiveCamera && (
        <Button icon="eye" onClick={onLive}>
          Live camera
        </Button>
      )}
    </div>
  );
}

/** Takes a file that is dropped or pasted anywhere on the page. */
function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    const stop = new AbortController();
    const take = (event: Event, data: DataTransfer | null) => {
      const file = data?.files[0];
      if (!file) return;
      event.preventDefault();
      onFile(file);
    };
    document.addEventListener("dragover", (event) => event.preventDefault(), { signal: stop.signal });
    document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal: stop.signal });
    document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal: stop.signal });
    return () => stop.abort();
  }, []);
}
