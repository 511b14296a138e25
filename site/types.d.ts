// What the page and its WebAssembly say to each other. `src/lib.rs` is the other side.

type Json = string | number | boolean | null | Json[] | Table;
type Table = { [key: string]: Json | undefined };

/** All that a link holds, as it was typed. */
interface Question {
  scene: string;
  vary: string;
  values: string;
  repeat: string;
  until: string;
  is: string;
  ask: string[];
  beside: boolean;
  /** The claim whose scene it started as. */
  claim: string;
}

interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string | string[];
  enum?: string[];
  const?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  maxLength?: number;
  description?: string;
}

type Brush = "hero" | { monster: string } | { terrain: string } | { trap: string };
type Tool = { brush: Brush; name: string; symbol: string };
type Edit = { set: [string, Json] } | { paint: [Brush, [number, number]] } | { add: string } | { remove: string };

interface Catalogue {
  schema: Schema;
  situations: { page: string; title: string; question: Partial<Question> }[];
  brushes: Tool[];
}

interface Claim {
  id: string;
  page: string;
  says: string;
  game: string | null;
  standings: { rules: string; verdict: string; evidence: string; rule: string | null; sources: string[] }[];
  scene: string | null;
}

type Square = { symbol: string; terrain: string; things: string[] };

interface View {
  /** The keys of the text. While it is being typed, anything may stand under them. */
  given: Table;
  /** With every default, unless the text has a mistake that prevents that. */
  filled: Table | null;
  squares: Square[][] | null;
  /** By the name of their type. */
  names: Record<string, string[]>;
}

interface Answer {
  /** Each has its headings first. */
  tables: string[][][];
  notes: string[];
  markdown: string;
  wikitext: string;
}

type Refusal = { message: string; line: number | null };
type Result<T> = { Ok: T; Err?: undefined } | { Ok?: undefined; Err: Refusal };

interface Calls {
  catalogue: [object, Catalogue];
  claims: [object, Claim[]];
  view: [{ scene: string }, View];
  edit: [{ scene: string; edit: Edit }, string];
  answer: [{ question: Question; rules: string | null }, Answer];
}
