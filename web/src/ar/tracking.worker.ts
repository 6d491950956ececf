// Looks at frames off the page's thread: one comes in, and goes back with the mat's pose, its markers and cards, a drawing or the viewer.
import { capture } from "../ink/capturing";
import { ViewerFinder } from "../leaning/ViewerFinder";
import { CardFinder } from "../reader/CardFinder";
import { answerWith } from "./answering";
import { MatFinder } from "./MatFinder";
import type { Job, Tracked } from "./sighting";

answerWith<Job, Tracked>(
  (tracker) => {
    const finder = new MatFinder(tracker);
    const cardFinder = new CardFinder(tracker);
    const viewerFinder = new ViewerFinder(tracker);
    return async (job) => {
      const { frame, seeks, learn, foreground } = job;
      if (learn) await finder.learn(learn.picture);
      const startMs = performance.now();
      const sighting = seeks === "mat" ? await finder.find(job) : undefined;
      const tookMs = performance.now() - startMs;
      const wantsMarkers = seeks === "markers" || (job.markers && sighting);
      const detection = wantsMarkers ? await tracker.detectMarkers(frame) : undefined;
      if (foreground?.afresh) tracker.resetForeground();
      const outlines = foreground && (await tracker.watchForeground(frame, job)).outlines;
      const cards = job.cards && (await cardFinder.find(frame, job.cards, job.timeMs));
      const viewer = seeks === "head" ? await viewerFinder.find(job) : undefined;
      const drawing = job.drawing && (await tracker.sketch.read(frame));
      const captured = job.drawing === "capture" ? await capture(tracker, frame) : undefined;
      return {
        frame,
        viewer,
        drawing,
        captured,
        sighting,
        flaw: finder.flaw,
        detection,
        outlines,
        tookMs,
        ...cards,
      };
    };
  },
  ({ frame }) => [frame],
);
