/** What `make` gave the first time that this key was asked for. The claims of one request share their sources by it. */
export function once<Value>(made: Map<string, Value>, key: string, make: () => Value): Value {
  const value = made.get(key) ?? make()
  made.set(key, value)
  return value
}
