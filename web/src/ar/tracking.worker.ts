// Looks at frames off the page's thread: one comes in, and goes back with the mat's pose or its markers.
import { answerWith } from "./answering";
import { MatFinder } from "./MatFinder";
import type { Job, Tracked } from "./sighting";

answerWith<Job, Tracked>(
  (tracker) => {
    const finder = new MatFinder(tracker);
    return async (job) => {
      const { frame, seeks, learn } = job;
      if (learn) await finder.learn(learn.picture);
      const startMs = performance.now();
      const found =
        seeks === "mat"
          ? { sighting: await finder.find(job), flaw: finder.flaw }
          : { detection: await tracker.detectMarkers(frame) };
      return { frame, ...found, tookMs: performance.now() - startMs };
    };
  },
  ({ frame }) => [frame],
);
