const NONE: readonly never[] = [];

/** Returns a look-up of the events of one period, in the order given, so that no period has to search them all. */
export function byPeriod<Event extends { readonly period?: number }>(events: readonly Event[]) {
  const filed = Map.groupBy(events, ({ period }) => period);
  return (period: number | undefined): readonly Event[] => filed.get(period) ?? NONE;
}
