// What each kind of binding asks of its value.

type Absent = null | undefined;
type Falsy = Absent | false | '' | 0;
/** Refuses `any`, which is assignable to every type but `never`. */
type Typed<T> = 0 extends 1 & T ? never : unknown;
type Keys<T> = T extends unknown ? keyof T : never;
type Field<T, K> = T extends Absent ? undefined : K extends keyof T ? T[K] : undefined;

/** One step along a path. Of a union, one member must have the field: a `data-if` may be what chooses that member. */
export function field<T, K extends Keys<Exclude<T, Falsy>>>(model: T & Typed<T>, name: K): Field<T, K>;

/** `data-with`, `data-if` and `data-unless`. */
export function present<T>(value: T & Typed<T>): Exclude<T, Falsy>;

/** `data-text`, `data-icon`, `data-value` and `data-bind`. */
export function printable<T extends string | number | boolean | Absent>(value: T & Typed<T>): void;

/** `data-tap` and the other events. */
export function handler<T extends ((...values: never[]) => unknown) | Absent>(value: T & Typed<T>): void;

/** `data-each`. */
export function item<T extends readonly unknown[]>(list: T & Typed<T>): T[number];
