import type { MatPicture } from "../ar/sighting";
import { ask } from "../host/http";
import { useTable } from "../table/context";
import { type Loaded, useLoaded } from "../ui/useLoaded";
import { matOf } from "../world/mat";
import { pictureUrl, SCREEN_INSIDE } from "./designs";

/** The picture that the table's phones track, kept until the next has come. None for the markers. */
export function useMatPicture(): Loaded<MatPicture | undefined> {
  const { code, view } = useTable();
  const mat = matOf(view);
  const { design, width } = mat;
  const url = pictureUrl(code, mat);
  return useLoaded(`${url} ${width}`, async () => {
    if (design === "markers") return undefined;
    return {
      file: await (await ask(url)).blob(),
      width,
      ignored: design === "screen" ? SCREEN_INSIDE : undefined,
    };
  });
}
