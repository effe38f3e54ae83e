// A deep copy of plain data. `structuredClone` is too new for the oldest Chrome.

/** @type {<Value>(value: Value) => Value} */
export const copyOf = (value) => value && JSON.parse(JSON.stringify(value));
