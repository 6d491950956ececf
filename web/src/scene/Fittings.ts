// The things in a scene that do not move, each made anew only when what it is made from changes.
import { DirectionalLight, type Group, type Object3D } from "three";
import { discard } from "./furniture";

export class Fittings {
  private readonly fitted = new Map<string, { from: string; group: Group }>();

  constructor(private readonly parent: Object3D) {}

  /** With nothing to make it from, it is taken away. */
  fit<From>(name: string, from: From | undefined | false, make: (from: From) => Group): Group | undefined {
    const old = this.fitted.get(name);
    const text = JSON.stringify(from);
    if (old && old.from === text) return old.group;
    old?.group.traverse((part) => part instanceof DirectionalLight && part.dispose());
    if (old) discard(old.group);
    this.fitted.delete(name);
    if (!from) return undefined;
    const group = make(from);
    this.fitted.set(name, { from: text, group });
    this.parent.add(group);
    return group;
  }
}
