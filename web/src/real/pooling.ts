// One set of buttons for all the seats that a screen answers for at once.
import { isPressed } from "../play/tapping";
import type { Action, SeatActions } from "../world/view";

export type Answers = Pick<SeatActions, "seat" | "actions">;

export interface Pool {
  seats: number[];
  /** Each stands for a real card, which is named by its face. */
  faces: Action[];
  buttons: Action[];
  /** The moves that choosing one of those comes to. */
  movesFor(action: Action): { seat: number; action: Action }[];
}

const isPass = ({ verb }: Action) => verb === "pass";

/** The cards of a real hand have no faces yet, so it is all one which of them is named. */
function facesAmong(actions: Action[]): Action[] {
  const faces = actions.filter((action) => action.card !== undefined && !isPressed(action));
  return [...new Map(faces.map((action) => [JSON.stringify({ ...action, piece: 0 }), action])).values()];
}

/** These seats give the first one's answer. */
export function alike([first, ...others]: [Answers, ...Answers[]]): Pool {
  const seats = [...new Set([first, ...others].map(({ seat }) => seat))];
  return {
    seats,
    faces: facesAmong(first.actions),
    buttons: first.actions.filter(isPressed),
    movesFor: (action) => seats.map((seat) => ({ seat, action })),
  };
}

/** Whether several seats may each pass or object, by buttons that leave the field `seat` free to say who. */
export const isOpenFloor = (answers: Answers[]) =>
  answers.length > 1 &&
  answers.every(
    ({ actions }) =>
      actions.some(isPass) && actions.every((action) => isPressed(action) && !("seat" in action)),
  );

/** People who let something pass say nothing, so one tap passes for them all. Any other answer asks whose it is. */
export function openFloor(answers: Answers[]): Pool {
  const passes = answers.flatMap(({ seat, actions }) =>
    actions.filter(isPass).map((action) => ({ seat, action })),
  );
  const objections = answers.flatMap(({ seat, actions }) =>
    actions.filter((action) => !isPass(action)).map((action) => ({ ...action, seat })),
  );
  return {
    seats: answers.map(({ seat }) => seat),
    faces: [],
    buttons: [...passes.slice(0, 1).map(({ action }) => action), ...objections],
    movesFor: ({ seat, ...action }) => (seat === undefined ? passes : [{ seat: Number(seat), action }]),
  };
}
