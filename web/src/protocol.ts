// Generated from the server's models by tools/generate_types.py. Do not edit.

export type Fragment = string | Mention;
export type Language = string;
export type Level = "easy" | "hard" | "normal" | "random";
export type Request = Hello | Sit | AddBot | Unseat | Play | Place | Aim | Check | AskHint | AskPosition | BidUpTo | Undo | Say | Call | Showing | Shown | Leave | StandIn | Return | AddDay | Read | Rematch | Ping;
export type Reply = Table | Seated | State | Clock | Hand | Moving | Checked | Hint | Position | Calls | Chat | Error | Pong;
export type PartyCommand = NextGame | Consider | TakeOver | SitOut | Rename | Remove | Readmit | SetDoor | SetHost | Arrange | EndEvening | NewEvening;
export type PartyRequest = PartyHello | Say | Ping;
export type PartyReply = PartyState | Chat | Error | Pong;
export type Phrase = Fragment[];

export interface VariantTitle {
  name?: string | null;
  author?: string | null;
  about?: string | null;
}

/** What a house-rules file says. `options` and `recipe` have only what the variant changes. */
export interface Variant {
  game: string;
  players?: number | null;
  options?: Record<string, unknown>;
  recipe?: Record<string, unknown> | null;
  name?: string | null;
  author?: string | null;
  about?: string | null;
}

/** A piece on the table: the pose of its mesh, which is centred on its bounding box. */
export interface Body {
  piece: string;
  tower: number;
  position: [number, number, number];
  turn: [number, number, number, number];
}

/** A placement and what came of it: enough to replay it without simulating. `fallen` lists the towers that collapsed, and always holds `tower` unless it is empty. `height` is that of `tower`, 0 after a collapse. `bodies` has the last poses of the new piece and of the others that moved and still stand. */
export interface Build {
  piece: string;
  tower: number;
  placement: Placement;
  height: number;
  fallen: number[];
  bodies: Body[];
  motion: Motion;
}

/** Where a builder holds a piece before lowering it to first contact. `at` is the centre of the turned piece's bounding box. With `below`, lowering starts from the highest free spot whose underside is at or under that height, which reaches under overhangs. A base is only set down: its `nudge` does nothing. */
export interface Placement {
  at: [number, number];
  turn: [number, number, number, number];
  below?: number | null;
  nudge?: Nudge | null;
}

/** A slide sideways, in which the piece in hand pushes whatever is in its way. The lowering stops just short of first contact, or earlier with the underside at `height`. The piece slides `by` this much along x and y, as far as a hand's force allows, and is lowered on. */
export interface Nudge {
  by: [number, number];
  height?: number;
}

/** The poses of the pieces that move, from when the new piece is let go or starts to slide. Frame k is the time k / fps seconds. It holds seven numbers for each of `pieces` in turn: x, y, z, then the quaternion. When nothing moves there are no pieces and no frames. The piece is let go at its pose in frame 0 if it is listed, and otherwise where `Build.bodies` has it. */
export interface Motion {
  fps: number;
  pieces: string[];
  frames: number[][];
}

/** A lowered piece at first contact, and whether that contact is with its own tower. `touch` is any one point of contact. `rises` says whether the piece, as it is held, makes its tower taller. `on_end` would stand it up in the hollow under it, as an egg in its cup. There are no `aids` where the piece cannot go, or at a table that has turned them off. With a nudge, `slide_height` is the height of the piece's underside as it slides, which may differ from the height that was asked for. */
export interface Landing {
  body: Body;
  touch: [number, number, number];
  on_tower: boolean;
  rises?: boolean | null;
  on_end?: Placement | null;
  aids?: Aids | null;
  slide_height?: number | null;
}

/** The aiming aids of a lowered piece: where it touches, and where its centre of mass is. `tremor` is the most that the hand strays along each axis. `reach` is the outline, seen from above, of where that can put `centre`; it is empty when the hand does not stray. `is_over_support` says whether `centre` is above the patches or between them. The tower may fall either way. */
export interface Aids {
  patches: Patch[];
  centre: [number, number, number];
  tremor: number;
  reach: [number, number][];
  is_over_support: boolean;
}

/** An area of contact. That of an edge or a point is a thin strip or a speck. */
export interface Patch {
  outline: [number, number, number][];
  holes: [number, number, number][][];
}

export interface OptionValue {
  value: string;
  label: string;
}

/** A house rule. No `default` means that it depends on the players or on other options. */
export interface OptionInfo {
  name: string;
  kind: "choice" | "data" | "number" | "numbers" | "switch" | "text";
  label: string;
  help: string;
  default: unknown;
  low?: number | null;
  high?: number | null;
  values?: OptionValue[];
  per_seat?: boolean;
}

/** A game. For a recipe, `changes` names each part that differs from its base game. For a number of players, `changed_options` names each option that is not at its usual value. In the list of games, a built-in game has its usual length in `minutes`, by number of players. */
export interface GameInfo {
  id: string;
  family: "basari" | "other" | "towers";
  name: string;
  tagline: string;
  players: number[];
  usual_players: number;
  options: OptionInfo[];
  changes?: string[];
  changed_options?: string[];
  minutes?: Record<string, number>;
}

export interface VariantLink {
  code: string;
}

export interface VariantFile {
  text: string;
}

/** A part to choose. `table` puts it in a recipe, and `misfit` says why it would not fit. */
export interface KindInfo {
  kind: string;
  name: string;
  about: string;
  table: Record<string, unknown>;
  settings: OptionInfo[];
  misfit: string | null;
}

/** A role in a recipe, with the parts that can fill it. `usual` is the base game's part. */
export interface RoleInfo {
  role: string;
  label: string;
  usual: string;
  kinds: KindInfo[];
}

export interface Swap {
  role: string;
  kind: string;
}

/** Why a variant cannot be played. `name` is the role or the option at fault. Any one of the swaps in `mends` would fix it. */
export interface VariantProblem {
  text: string;
  name: string;
  mends: Swap[];
}

/** All that the workshop shows of a variant. `variant` is in its shortest form, with a number of players that suits it. `code` goes in its link. `options` are the house rules that belong to no part. `player_counts` are those that its parts allow, and `table_sizes` those of them that a tower game's tables may have. */
export interface VariantForm {
  variant: Variant;
  code: string;
  player_counts: number[];
  table_sizes: number[];
  roles: RoleInfo[];
  options: OptionInfo[];
  problem: VariantProblem | null;
}

export interface LabAnswer {
  topic: "dumb" | "edge" | "handicap" | "lead" | "length" | "skill" | "waiting";
  tone: "bad" | "good" | "plain" | "unsettled";
  text: string;
}

/** The heading of a report, such as "Unfair for 3 strong players". */
export interface LabVerdict {
  tone: "bad" | "good" | "plain" | "unsettled";
  text: string;
}

/** A study's results so far. `progress` runs from 0 to 1. There are no `answers` until enough games have been played. `can_mend` says that a seat has an edge, and that the game has beans or gems for a handicap. The last report of a search for one has the `mended` variant, if a handicap was confirmed. */
export interface LabReport {
  games: number;
  progress: number;
  is_final: boolean;
  answers: LabAnswer[];
  verdict?: LabVerdict | null;
  can_mend?: boolean;
  mended?: Variant | null;
}

export interface Site {
  lan_url: string | null;
  has_physics: boolean;
  public_url?: string | null;
}

export interface Health {
  status: "ok";
}

/** A refused HTTP request. */
export interface Problem {
  error: string;
  code: string;
}

/** A table to open. `name` seats the creator, and `bots` take the next seats. A full table starts at once. A clock of seconds runs only while someone is connected, and a clock of days runs all the time. */
export interface NewTable {
  game: string;
  players: number;
  name: string;
  bots?: ("easy" | "hard" | "normal" | "random")[];
  options?: Record<string, unknown>;
  referee?: "physics" | "reported" | "wood";
  clock_seconds?: number | null;
  recipe?: Record<string, unknown> | null;
  variant?: VariantTitle | null;
  clock_days?: number | null;
}

/** A browser that is signed in gets no `token`, as its player owns the seat. */
export interface Created {
  table: string;
  token: string | null;
}

/** A seat. An empty one has no name. `stand_in` is true while a bot plays for its owner. */
export interface SeatInfo {
  name: string | null;
  bot: "easy" | "hard" | "normal" | "random" | null;
  connected: boolean;
  stand_in: boolean;
  conceded: boolean;
}

/** A game that counts for nothing. It goes on after `move` moves, or is a past `day`'s tower. */
export interface PracticeInfo {
  move: number;
  day: string | null;
}

/** A table and its seats. Their order is drawn by lot at the start, and changes only then. A game is `paused` when time-outs have left only bots playing, until a player returns. A try at the tower of the day has its `day`. */
export interface TableInfo {
  id: string;
  game: string;
  family: "basari" | "other" | "towers";
  options: Record<string, unknown>;
  referee: "physics" | "reported" | "wood" | null;
  status: "over" | "playing" | "waiting";
  seats: SeatInfo[];
  host: number | null;
  winners: number[];
  clock_seconds: number | null;
  rematch: string | null;
  paused?: boolean;
  recipe?: Record<string, unknown> | null;
  variant?: VariantTitle | null;
  clock_days?: number | null;
  day?: string | null;
  practice?: PracticeInfo | null;
}

/** A move to offer. With `up_to`, its last argument is the least of a range of amounts. */
export interface ChoiceInfo {
  move: string;
  verb: string;
  args: (number | string)[];
  label: Phrase;
  refusal?: Phrase | null;
  up_to?: number | null;
}

/** A value for the client to name or draw. It has exactly one key. A length is in mm. */
export interface Mention {
  gems?: string;
  length?: number;
  piece?: string;
  seat?: number;
}

export interface EventInfo {
  kind: string;
  data: Record<string, unknown>;
  phrase: Phrase;
}

/** The game from one seat, or from none. A move quotes `ticket`, and so counts only once. With real wood, people build a bot's piece and report for it: while that lasts, each of them has one more sight, `on_behalf` of that seat. On a device that holds several seats, `is_secret` says that the others must look away: the view is not the public one, or the move is chosen in secret. */
export interface SeatView {
  seat: number | null;
  view: Record<string, unknown>;
  prompt: Phrase | null;
  choices: ChoiceInfo[];
  ticket: number;
  bid_up_to?: number | null;
  on_behalf?: boolean;
  is_secret?: boolean;
}

/** A build that brought a tower down, the `number` of its frame, and what stood before it. */
export interface Collapse {
  number: number;
  build: Build;
  before: Body[];
}

/** The game after `number` moves, with the `events` and the `build` that led there. There is one sight for each seat held, or else the spectator's. `bodies` are all the pieces standing afterwards; they are left out when they are as in the frame before. `public_view` is what a device that holds several seats may show to all, sent when their views differ from it. `last_collapse` comes only with a reset, so that it can be shown again after a reload. At a `wood` table, `instructions` say what to do with the pieces before the next move. `earlier_instructions` were interrupted, and may have been carried out already. `corrections` are moves that any seat held may play, in or out of turn. */
export interface Frame {
  number: number;
  to_move: number[];
  winners: number[];
  over: boolean;
  events: EventInfo[];
  sights: SeatView[];
  build?: Build | null;
  bodies?: Body[] | null;
  public_view?: Record<string, unknown> | null;
  last_collapse?: Collapse | null;
  instructions?: EventInfo[] | null;
  earlier_instructions?: EventInfo[] | null;
  corrections?: ChoiceInfo[] | null;
}

export interface Replay {
  table: TableInfo;
  frames: Frame[];
}

/** The first message, sent again to change language. Without tokens, one watches. `other_tokens` are from other tables, as this may be a rematch of one. Each that holds a seat here is given back in a `Seated`. `profile` is the token of a profile, whose seats are held too. A `screen` only watches, whatever its cookie or tokens. `calls` asks to be sent `Calls`. */
export interface Hello {
  type: "hello";
  tokens?: string[];
  language?: Language;
  other_tokens?: string[];
  profile?: string | null;
  screen?: boolean;
  calls?: boolean;
}

export interface Sit {
  type: "sit";
  name: string;
}

export interface AddBot {
  type: "add_bot";
  level: "easy" | "hard" | "normal" | "random";
}

/** Free a seat before the start: one's own or, for the host, anyone's. */
export interface Unseat {
  type: "unseat";
  seat: number;
}

export interface Play {
  type: "play";
  seat: number;
  ticket: number;
  move: string;
}

export interface Place {
  type: "place";
  seat: number;
  ticket: number;
  placement: Placement;
}

/** Where the builder holds the piece. Everyone is sent the `Hand`. */
export interface Aim {
  type: "aim";
  seat: number;
  placement: Placement;
}

/** Ask whether a move would be refused, without playing it. */
export interface Check {
  type: "check";
  seat: number;
  move: string;
}

export interface AskHint {
  type: "ask_hint";
  seat: number;
}

/** Ask for the `Position` as a seat may imagine it. `chiche sit` gives it to its bot. */
export interface AskPosition {
  type: "ask_position";
  seat: number;
}

/** Have the table make the least bid up to `limit`, and give up past it, in this auction. */
export interface BidUpTo {
  type: "bid_up_to";
  seat: number;
  limit: number | null;
}

/** Real wood: ask or agree to take back the last entry, or decline if not `agrees`. `number` is the frame being looked at. */
export interface Undo {
  type: "undo";
  number: number;
  agrees?: boolean;
}

/** Say a line in the chat. With a random `id`, it is said once however often it is sent. */
export interface Say {
  type: "say";
  text: string;
  id?: string | null;
}

/** Predict the verdict on the `piece` that `Calls` names, as someone who is out or watching. `name` says who on this device calls. A watcher must be a player and, in a party, a member. */
export interface Call {
  type: "call";
  piece: number;
  verdict: "falls" | "stands";
  name: string;
}

/** On a shared device: the seat whose player has the screen, or None while it is covered. */
export interface Showing {
  type: "showing";
  seat: number | null;
}

/** The board has finished showing frame `number`. Bots wait a little for one that is behind. */
export interface Shown {
  type: "shown";
  number: number;
}

/** Leave a seat to a bot. A seat that concedes cannot win, and cannot come back. */
export interface Leave {
  type: "leave";
  seat: number;
  concede?: boolean;
}

/** Have a bot play for someone who is awaited and has been offline a while. */
export interface StandIn {
  type: "stand_in";
  seat: number;
}

export interface Return {
  type: "return";
  seat: number;
}

/** With a clock of days: give another player, who is awaited, one more day. */
export interface AddDay {
  type: "add_day";
  seat: number;
}

/** The player has seen the chat so far. */
export interface Read {
  type: "read";
}

/** Open the next table, with the same people and tokens. `TableInfo.rematch` names it. */
export interface Rematch {
  type: "rematch";
}

export interface Ping {
  type: "ping";
}

/** Sent on hello and on every change of seats or status. `yours` are the seats held. */
export interface Table {
  type: "table";
  table: TableInfo;
  yours: number[];
}

export interface Seated {
  type: "seated";
  token: string;
}

/** The entry that can be undone, made by `seat`. If the `deciders` agree, the last `events` of the log are undone with it. */
export interface UndoInfo {
  seat: number;
  events: number;
  asked_by: number | null;
  deciders: number[];
}

/** The game, sent after each change. With `reset`, which follows a hello or an undo, the frame's events are the whole log and should not be animated. With `awaits_verdict`, the builder has already released the piece, and its motion follows. With a clock of days, the last `unseen` events of a reset came after the reader's own last move. */
export interface State {
  type: "state";
  frame: Frame;
  reset: boolean;
  seconds_left?: number | null;
  undo?: UndoInfo | null;
  awaits_verdict?: boolean;
  unseen?: number;
}

/** A clock has stopped or started, as when a shared device is covered or passed on. */
export interface Clock {
  type: "clock";
  seconds_left: number | null;
}

/** The piece in the builder's hand: where it would land, or why it cannot go there. */
export interface Hand {
  type: "hand";
  seat: number;
  placement: Placement;
  landing: Landing | null;
  refusal: Phrase | null;
}

/** Part of a released piece's motion, from its frame `start` on. `number` is the frame of the game in which it was released. The motion lists that piece and all that have moved so far. The verdict follows in a `State`. */
export interface Moving {
  type: "motion";
  number: number;
  piece: string;
  tower: number;
  placement: Placement;
  start: number;
  motion: Motion;
}

export interface Checked {
  type: "checked";
  move: string;
  refusal: Phrase | null;
}

export interface Hint {
  type: "hint";
  seat: number;
  move: string | null;
  label: Phrase | null;
  placement: Placement | null;
  reason: Phrase;
}

/** The game with all that `seat` cannot see redrawn. Only that `version` can read `state`. */
export interface Position {
  type: "position";
  seat: number;
  ticket: number;
  version: string;
  state: Record<string, unknown>;
  bodies: Body[];
}

/** Someone who has called. Those with the most points have the title of oracle. `call` is on the piece in hand. `gained` is what the piece before it earned, if they called it. */
export interface CallerInfo {
  name: string;
  points: number;
  is_oracle: boolean;
  call: "falls" | "stands" | null;
  gained: number | null;
}

/** The calls at a tower game as of frame `number`, with the best of the `callers` first. `piece` identifies the piece that can be called now, which with real wood lasts `seconds_left`. A right call earns its `points`. `yours` are those known to be out or watching on this device. */
export interface Calls {
  type: "calls";
  number: number;
  piece: number | null;
  seconds_left: number | null;
  points: Record<string, number>;
  callers: CallerInfo[];
  yours: string[];
}

export interface ChatLine {
  name: string;
  text: string;
  id?: string | null;
}

/** With `reset`, the last `unread` lines are those that the player has yet to `read`. */
export interface Chat {
  type: "chat";
  lines: ChatLine[];
  reset: boolean;
  unread?: number;
}

/** A refused message. The table goes on. `line_id` is the `id` of a refused `Say`. */
export interface Error {
  type: "error";
  code: string;
  phrase: Phrase;
  line_id?: string | null;
}

export interface Pong {
  type: "pong";
}

/** How far the player's clock is ahead of UTC. */
export interface TimeZone {
  offset_minutes?: number;
}

/** The open day. Times are in seconds since 1970. `why_off` says why no try can be started. */
export interface Today {
  day: string;
  now: number;
  ends: number;
  why_off: string | null;
}

/** A player's try at a day's tower. `height` is null until the try is over. */
export interface DailyTry {
  day: string;
  table: string;
  height: number | null;
}

/** A player's streak and `latest` try, which may be from an earlier day. `recent` has their tries of the last five weeks, the oldest first. */
export interface DailyProgress {
  today: Today;
  streak: number;
  latest: DailyTry | null;
  recent: DailyTry[];
}

/** The name under which to play a past day's tower. */
export interface PastTower {
  name: string;
}

/** A row of the ranking. Equal heights share a rank. `table` is null once it has expired. */
export interface RankedTry {
  rank: number;
  name: string;
  height: number;
  table: string | null;
  is_yours: boolean;
}

export interface BotTry {
  height: number;
  table: string | null;
}

/** A tower as it last stood, with its height after each piece that stood. */
export interface BuiltTower {
  bodies: Body[];
  heights: number[];
  has_fallen: boolean;
}

/** A day's ranking of the `players` who finished. `bot` is null while it is still building. */
export interface DailyResults {
  day: string;
  players: number;
  best: RankedTry[];
  yours: RankedTry;
  tower: BuiltTower | null;
  bot: BotTry | null;
}

/** A person in a party. People on the same phone have the same `phone` number. */
export interface MemberInfo {
  id: string;
  name: string;
  status: "away" | "here" | "left" | "removed";
  sits_out: boolean;
  phone: number;
}

/** A seat in a party's game. A bot has no `member`. `points` are 0 until the game is over. */
export interface PartySeat {
  member: string | null;
  won: boolean;
  points: number;
}

/** One game of an evening. Those who `sat_out` were there, and found no seat. `at` is in seconds since 1970. A game that `is_gone` has expired, and has no replay. */
export interface PartyGame {
  table: string;
  game: string;
  variant: string | null;
  referee: "physics" | "reported" | "wood" | null;
  status: "abandoned" | "over" | "playing";
  at: number;
  seats: PartySeat[];
  sat_out: string[];
  is_gone: boolean;
}

/** A person's score in an evening. Equal points give an equal `place`, counted from 1. */
export interface Standing {
  member: string;
  name: string;
  place: number;
  points: number;
  games: number;
  wins: number;
}

/** The tallest tower built on screen, in millimetres, as it stood in frame `number`. `members` built it: one person, or all who shared it. */
export interface BestTower {
  table: string;
  number: number;
  height: number;
  members: string[];
}

/** The members who have earned the most `points` by calling "stands" or "falls". */
export interface Oracle {
  members: string[];
  points: number;
}

/** The games of one evening, the earliest first, and the standings, the best first. */
export interface Evening {
  number: number;
  games: PartyGame[];
  standings: Standing[];
  best_tower: BestTower | null;
  oracle: Oracle | null;
}

/** A party, as anyone with its link sees it. `table` is where every phone should be, in the phases `playing` and `result`. `last_table` is that of the party's latest game in any phase. `queue` has those who are ready to play, in the order in which they get seats. `considering` is the id of the game that the host is looking at. That game starts by itself once `waiting_for` more people have joined, if this is not None. */
export interface PartyInfo {
  id: string;
  phase: "choosing" | "playing" | "podium" | "result";
  code: string | null;
  is_open: boolean;
  host: string | null;
  members: MemberInfo[];
  queue: string[];
  table: string | null;
  last_table: string | null;
  considering: string | null;
  considered_variant: Variant | null;
  waiting_for: number | null;
  evening: Evening;
}

/** One of a player's parties. `at` is when it was last used, in seconds since 1970. */
export interface PartySummary {
  id: string;
  names: string[];
  yours: string[];
  at: number;
  table: string | null;
}

/** `name` is the host's. Without one, the first person to join is the host. */
export interface NewParty {
  name?: string | null;
}

/** With `returns`, take the place and the score of the absent person who has this name. */
export interface NewMember {
  name: string;
  returns?: boolean;
}

/** A caller who was no player yet is made one, and is given the `token` of its private link. */
export interface Joined {
  party: string;
  member: string | null;
  token: string | null;
}

export interface FoundParty {
  party: string;
}

/** A game to play. `bots` take seats that people leave free. `players` fixes the number of seats, for a variant that needs it. */
export interface GameChoice {
  game: string;
  bots?: ("easy" | "hard" | "normal" | "random")[];
  players?: number | null;
  options?: Record<string, unknown>;
  referee?: "physics" | "reported" | "wood";
  clock_seconds?: number | null;
  recipe?: Record<string, unknown> | null;
  variant?: VariantTitle | null;
  clock_days?: number | null;
}

/** Start a game, or without a `choice`, the last one again. `after` is the `last_table` that the sender saw. If the party has had a game since, nothing happens. `members` replaces the `queue`. `abandons` gives up a game that is still in play. With `waits`, a game that has too few people starts by itself once enough have joined. */
export interface NextGame {
  type: "next_game";
  after: string | null;
  choice?: GameChoice | null;
  members?: string[] | null;
  abandons?: boolean;
  waits?: boolean;
}

/** Go to the phase `choosing`, and tell every phone which game to load, if any. `variant` has the game's changed rules, for the others to read. It is passed on without its author, and not at all if it is too long. */
export interface Consider {
  type: "consider";
  game?: string | null;
  variant?: Variant | null;
}

/** Give a member who has no seat that of a bot in the game in play. */
export interface TakeOver {
  type: "take_over";
  member: string;
  seat: number;
}

export interface SitOut {
  type: "sit_out";
  member: string;
  sits_out?: boolean;
}

export interface Rename {
  type: "rename";
  member: string;
  name: string;
}

/** Leave the party or, as the host, remove someone. They concede the game in play. */
export interface Remove {
  type: "remove";
  member: string;
}

export interface Readmit {
  type: "readmit";
  member: string;
}

export interface SetDoor {
  type: "set_door";
  is_open: boolean;
}

export interface SetHost {
  type: "set_host";
  member: string;
}

/** Put these members first, in the order in which they sit round the table. */
export interface Arrange {
  type: "arrange";
  members: string[];
}

/** Go to the phase `podium`. `consider` goes back to the same evening. */
export interface EndEvening {
  type: "end_evening";
}

/** Keep this evening with the earlier ones, and start the scores again. */
export interface NewEvening {
  type: "new_evening";
}

/** `profile` is a program's token. A `screen` is treated as a stranger, whatever its cookie. */
export interface PartyHello {
  type: "hello";
  language?: Language;
  profile?: string | null;
  screen?: boolean;
}

/** Sent on hello and after every change. `yours` are the reader's own members. */
export interface PartyState {
  type: "party";
  party: PartyInfo;
  yours: string[];
}

/** One move in a puzzle: a piece, and where it is let go. */
export interface PuzzleStep {
  piece: string;
  placement: Placement;
}

/** One of a player's tables. `at` and `deadline` are in seconds since 1970. `stand_in` is true while a bot plays for the player, and `unread` counts chat lines. A table that `is_gone` has no replay. `party` is given to a party's members while it is at this table. */
export interface TableSummary {
  id: string;
  game: string;
  status: "over" | "playing" | "waiting";
  names: string[];
  yours: string[];
  at: number;
  variant?: string | null;
  won?: boolean;
  your_turn?: boolean;
  deadline?: number | null;
  score?: number | null;
  day?: string | null;
  is_gone?: boolean;
  stand_in?: boolean;
  unread?: number;
  party?: string | null;
  rivals?: "easy" | "hard" | "normal" | "random" | "nobody" | "people" | "shared" | null;
  is_practice?: boolean;
}

/** A player's results in one game against one kind of `rivals`, which is null if not known. */
export interface GameRecord {
  game: string;
  variant: string | null;
  rivals: "easy" | "hard" | "normal" | "random" | "nobody" | "people" | "shared" | null;
  played: number;
  won: number;
}

/** A player's results, without practice games, and their longest streak of daily towers. */
export interface PlayerProgress {
  records: GameRecord[];
  best_streak: number;
}

/** `challenge` is a game's id, or `puzzle:` and a puzzle's. */
export interface Best {
  challenge: string;
  score: number;
  table: string | null;
}

/** A player. `now` is the server's time, and the newest table comes first. `variants` and `attempts` give the version of each variant and of each attempt at a puzzle. */
export interface Profile {
  id: string;
  name: string;
  now: number;
  tables: TableSummary[];
  bests: Best[];
  variants: Record<string, number>;
  attempts: Record<string, number>;
  parties?: PartySummary[];
}

export interface HeldSeats {
  table: string;
  tokens: string[];
}

export interface ProfileUpdate {
  name?: string | null;
  seats?: HeldSeats[];
}

export interface OtherToken {
  token: string;
}

export interface Done {
  status?: "ok";
}

/** Make a browser a device of the player whose private `link` this is, or of a new player. If the browser is another player's already, `joins` makes the two players one. Otherwise the earlier player comes back when this one signs out. */
export interface SignIn {
  link?: string | null;
  joins?: boolean;
}

/** A browser that is signed in. `since` and `seen` are in seconds since 1970. */
export interface DeviceInfo {
  id: string;
  browser: string;
  system: string;
  since: number;
  seen: number;
  is_this: boolean;
  has_notices: boolean;
}

/** A player's devices, and the token of their private link. */
export interface Devices {
  link: string;
  devices: DeviceInfo[];
}

/** A program chooses the new token itself, so that a lost answer cannot lock it out. */
export interface NewLink {
  token?: string | null;
}

export interface SeatWanted {
  table: string;
  seat: number;
}

/** The token of the link `/t/ID#seat=TOKEN`, which hands a seat over once. */
export interface SeatLink {
  token: string;
}

/** `at` is the version: the server's time in milliseconds. No `variant` means deleted. */
export interface KeptVariant {
  id: string;
  at: number;
  variant: Variant | null;
}

/** `base` is the version that this edit changes, or 0 for a new variant. No `variant` deletes. An import gives its own version in `at` instead, and replaces only an earlier one. */
export interface VariantEdit {
  id: string;
  variant: Variant | null;
  base?: number;
  at?: number | null;
}

/** After a `conflict` the stored variant is unchanged, and the edit is kept under a new `id`. */
export interface SavedVariant {
  id: string;
  at: number;
  variant: Variant | null;
  conflict?: boolean;
}

/** A player's steps in a puzzle. `others` are attempts that an edit in conflict displaced. */
export interface Attempt {
  version: number;
  steps: PuzzleStep[];
  others: PuzzleStep[][];
}

/** `base` is the version that this edit changes. */
export interface AttemptEdit {
  base: number;
  steps: PuzzleStep[];
}

/** With `tables`, every change at one of the player's tables is reported too. */
export interface ProfileHello {
  type: "hello";
  tables?: boolean;
}

/** The page should read the profile again. */
export interface ProfileChanged {
  type: "changed";
}

export interface PushOffer {
  is_offered: boolean;
}

/** The `applicationServerKey` to subscribe with, in base64url. */
export interface PushKey {
  key: string;
}

export interface SubscriptionKeys {
  p256dh: string;
  auth: string;
}

/** A push subscription, as a browser's `PushSubscription.toJSON()` returns it. */
export interface Subscription {
  endpoint: string;
  keys: SubscriptionKeys;
}

export interface Unsubscription {
  endpoint: string;
}

/** What a device reads once it has decrypted a notice. */
export interface TurnNotice {
  title: string;
  body: string;
  table: string;
  language: Language;
}

/** Why a build collapsed. The `cause` is "tremor" if the piece would have stood where it was aimed. Otherwise it is "spot" if there is a `rescue`, and "doomed" if none was found. `bodies` has the table as the piece first touched it, with that piece last. There is no `joint` if none can be singled out. `risk` is that of the placement that fell, measured as for a rescue. */
export interface Fall {
  cause: "doomed" | "spot" | "tremor";
  bodies: Body[];
  joint: FailedJoint | null;
  rescue: Rescue | null;
  risk: number;
}

/** The joint that gave way in a collapse: where `piece` lay on the pieces `under` it. `under` is empty for a base on the table. `load` lists `piece` and all that it carried, which weigh `mass` grams and have their centre of weight at `centre`. Seen from above, that centre is `overhang` millimetres outside the `patches` and the space between them. If the overhang is negative, the centre was inside, and the piece slid, rolled or was pushed. */
export interface FailedJoint {
  piece: string;
  under: string[];
  load: string[];
  mass: number;
  centre: [number, number, number];
  patches: Patch[];
  overhang: number;
}

/** A placement that stood when the physics tried it with no tremor. `body` is the piece as it came to rest, and `height` is that of the tower. `risk` is the share of a few more tries, with the table's tremor, in which it fell. */
export interface Rescue {
  placement: Placement;
  body: Body;
  height: number;
  risk: number;
}

/** A position in a puzzle: the bodies, which marks are met, and the pieces offered next. */
export interface PuzzleStage {
  bodies: Body[];
  met: boolean[];
  offered: string[];
  is_solved: boolean;
}

/** A puzzle. To solve it, place all `pieces` and meet all `marks`. A `lesson` has coaching. */
export interface PuzzleInfo {
  id: string;
  number: number;
  title: string;
  goal: string;
  tip: string;
  pieces: string[];
  in_order: boolean;
  marks: (HeightMark | ReachMark | StarMark | CeilingMark)[];
  lesson: "look" | "move" | "turn" | null;
}

/** The top of `piece`, or of any piece, must be at `z` or above. */
export interface HeightMark {
  kind: "height";
  z: number;
  piece?: string | null;
}

/** `piece`, or any piece, must reach out as far as `x`: to the left, if that is negative. */
export interface ReachMark {
  kind: "reach";
  x: number;
  piece?: string | null;
}

/** `piece`, or any piece, must touch a small ball. */
export interface StarMark {
  kind: "star";
  at: [number, number, number];
  piece?: string | null;
}

/** Nothing may be higher than `z`. */
export interface CeilingMark {
  kind: "ceiling";
  z: number;
}

export interface PuzzleChapter {
  title: string;
  puzzles: PuzzleInfo[];
}

/** The first message. To resume an attempt, it carries the steps made so far. */
export interface PuzzleHello {
  type: "hello";
  steps?: PuzzleStep[];
  language?: Language;
}

export interface PuzzleAim {
  type: "aim";
  after: number;
  step: PuzzleStep;
}

export interface PuzzlePlace {
  type: "place";
  number: number;
  after: number;
  step: PuzzleStep;
}

export interface PuzzleAskHint {
  type: "ask_hint";
  number: number;
  after: number;
}

/** Asks why the last placement that fell did so. `number` is that placement's. */
export interface PuzzleAskWhy {
  type: "ask_why";
  number: number;
}

/** Once the puzzle is solved, keep that for the player of this link. A cookie needs no claim. */
export interface PuzzleClaim {
  type: "claim";
  profile: string;
}

/** The first stage, and one more for each step of the hello that stands. */
export interface PuzzleTable {
  type: "table";
  stages: PuzzleStage[];
}

/** Where the piece would land, and which marks would be met if it stayed there. */
export interface PuzzleHand {
  type: "hand";
  after: number;
  piece: string;
  placement: Placement;
  landing: Landing | null;
  refusal: Phrase | null;
  met: boolean[];
}

/** The result of a placement. After a collapse there is no `stage`, and no step is counted. */
export interface PuzzleVerdict {
  type: "verdict";
  number: number;
  build: Build;
  stage: PuzzleStage | null;
}

/** A hint: keep the first `kept` steps, and then make `step`. */
export interface PuzzleHint {
  type: "hint";
  number: number;
  kept: number;
  step: PuzzleStep;
}

/** The explanation of a fall, to draw and in words. */
export interface PuzzleWhy {
  type: "why";
  number: number;
  fall: Fall;
  phrase: Phrase;
}

export interface PuzzleClaimed {
  type: "claimed";
}

/** A whole review. Unless it `is_judged`, it has no decisions, and each summary says why. */
export interface Review {
  story: Story;
  is_judged: boolean;
  decisions: Decision[];
  seats: SeatReview[];
  falls?: FallReview[];
}

/** How a game went. `start` has each seat's chance before the first move, and `chances` has them after each move. Partners share one chance. If the `measure` is a score, 1 stands for `scale` millimetres. `shown` lists the moves after which a spectator sees something new. The chances of a story that `is_rough` follow only the standings or random play. */
export interface Story {
  measure: "none" | "score" | "win";
  scale: number;
  start: number[];
  chances: number[][];
  shown: number[];
  turning_points: TurningPoint[];
  incomes: Income[];
  is_rough: boolean;
}

/** A move that changed the chances much, and the seat that gained most by it. */
export interface TurningPoint {
  move: number;
  seat: number;
  before: number;
  after: number;
  is_luck: boolean;
  text: Record<string, Phrase>;
}

/** The millions that each seat got from one source in Basari. */
export interface Income {
  source: string;
  label: Record<string, Phrase>;
  amounts: number[];
}

/** A move that had an alternative, and the chance of winning that it lost against the best. */
export interface Decision {
  move: number;
  seat: number;
  played: string;
  best: string;
  loss: number;
}

/** A seat's costliest mistakes, worst first, and the chance of winning that luck gave it. */
export interface SeatReview {
  seat: number;
  mistakes: Mistake[];
  summary: Record<string, Phrase>;
  luck: number;
  luck_text: Record<string, Phrase>;
}

/** A decision that was clearly wrong, in words. */
export interface Mistake {
  move: number;
  seat: number;
  played: string;
  best: string;
  loss: number;
  played_label: Record<string, Phrase>;
  best_label: Record<string, Phrase>;
  reason: Record<string, Phrase>;
}

/** Why the piece that `seat` placed brought a tower down. `move` is the verdict `falls`. */
export interface FallReview {
  move: number;
  seat: number;
  fall: Fall;
  text: Record<string, Phrase>;
}

/** One line of a review. The first has the `story`, and the last has the whole `review`. `progress` runs from 0 to 1. */
export interface ReviewReport {
  progress: number;
  story?: Story | null;
  review?: Review | null;
}

/** A practice table that goes on from the position after `move` moves, with `name` in `seat`. Bots of the given `level` take the other seats. Without a level, each bot keeps its own, and a `normal` bot replaces each person. */
export interface Retry {
  move: number;
  seat: number;
  name: string;
  level?: "easy" | "hard" | "normal" | "random" | null;
}

/** The same for a record file, whose text is in `record`. */
export interface RecordRetry {
  move: number;
  seat: number;
  name: string;
  level?: "easy" | "hard" | "normal" | "random" | null;
  record: string;
}

/** A whole view. `active` is set with two players, and `ledger` (money by turn) at the end. */
export interface BasariView {
  active: number | null;
  certificate_payouts: number[];
  certificate_shares: number[];
  contests: ContestView[];
  event_card: string | null;
  haggle: HaggleView | null;
  ledger: number[][] | null;
  majorities: MajorityView[];
  phase: "choose" | "event" | "haggle" | "over" | "swap" | "take" | "trade";
  reserve: string;
  round: number;
  rounds: number;
  settling: "event" | "free" | "gems" | "money" | null;
  traders: TraderView[];
  turn: number;
  turns: number;
}

/** The seats that chose an action this turn, and the outcome for that number of seats. */
export interface ContestView {
  action: "event" | "free" | "gems" | "money";
  outcome: "alone" | "cancelled" | "haggle" | "shared";
  seats: number[];
}

/** A haggle. `offer` is empty before the first. `smallest_raise` is for the seat to move. */
export interface HaggleView {
  offer: string;
  offered_by: number | null;
  seats: number[];
  smallest_raise: string | null;
}

/** Who would be paid, and how much each, if this colour were scored now. */
export interface MajorityView {
  colour: string;
  leaders: number[];
  payout: number;
  share: number;
}

/** One seat. `action` is shown to its owner once chosen, and to all once all have chosen. */
export interface TraderView {
  action: "event" | "free" | "gems" | "money" | null;
  card: CardView | null;
  certificates: number;
  dividends: string;
  gems: string;
  guess: ("event" | "free" | "gems" | "money")[] | null;
  has_chosen: boolean;
  money: number;
}

export interface CardView {
  gems: string;
  money: number;
}

/** The parts that a game does not use are left out. `offered` are pieces to choose from, and `in_hand` one whose builder or tower is being chosen. `lines` start at their heads; if they are owned, each is a seat's row. `won_by` is the kind of the winner part: `scores` count its points or reds up to `goal`, and `target` is its height. A game that is played for height has a `score`, which is null until the end. `hands` are by seat, and so are the beans `on_piece` that were paid to refuse it. After a collapse, its builder may have `to_retrieve` some of the fallen pieces, which are `offered`. */
export interface TowerView {
  alive: number[];
  are_lines_owned?: boolean;
  auction?: AuctionView;
  bag?: number;
  beans?: number[];
  bets?: BetView[];
  building: BuildingView | null;
  goal?: number;
  groups?: GroupView[];
  hands?: string[][];
  in_hand?: string;
  income_step?: number;
  lines?: string[][];
  notes?: Note[];
  offered?: string[];
  on_piece?: number[];
  passing?: PassingView;
  ring?: RingView;
  round?: number;
  rounds?: number;
  row?: StallView[];
  score?: number | null;
  scores?: number[];
  shared_table: boolean;
  target?: number;
  teams?: number[][];
  to_retrieve?: number;
  towers: StandingTower[];
  turn: number;
  won_by?: string;
  wood?: WoodView;
}

/** The current auction. `piece` and `colour` are None while hidden. `bids` is by seat. */
export interface AuctionView {
  bids: (number | null)[];
  colour: "green" | "red" | "white" | null;
  is_hidden: boolean;
  kind: "have" | "refuse";
  leader: number | null;
  passed: number[];
  piece: string | null;
  seller: number;
}

/** A player's bet. Others get None for `stake` and `on` until the rules show them. */
export interface BetView {
  is_placed: boolean;
  on: number | "fall" | null;
  seat: number;
  stake: number | null;
}

/** The piece that must be built now. A reported height outside `likely` should be confirmed. */
export interface BuildingView {
  falls_unless_taller?: boolean;
  is_base: boolean;
  likely?: number[];
  must_rise: boolean;
  piece: string;
  seat: number;
  tower: number;
}

export interface GroupView {
  owner: number | null;
  pieces: string[];
}

/** A number shown by a plug-in part, beside the player in `seat` or else for the table. */
export interface Note {
  label: string;
  seat: number | null;
  value: number;
}

/** The seats that have held the piece `in_hand`, of which the last has it, and its passes. */
export interface PassingView {
  holders: number[];
  passes: number;
}

/** The ring's places, None once empty. `steps` lists the places 1, 2, 3… steps from `pawn`. */
export interface RingView {
  pawn: number;
  pawn_piece: string;
  pieces: (string | null)[];
  roll: number | null;
  steps: number[];
}

/** A slot of the row. `piece` is None while it is being built. `price` is the whole cost. */
export interface StallView {
  beans?: number;
  piece: string | null;
  price?: number;
}

/** A tower. `pieces` go from the base up, and `income` is what it would pay its owner now. With real wood, `height` means nothing unless the tower `is_measured`. */
export interface StandingTower {
  height: number;
  income?: number;
  is_measured?: boolean;
  locked?: boolean;
  number: number;
  owner: number | null;
  pieces: string[];
}

/** With real wood a piece is "?", or "w?", "r?" or "g?". A line shows its head alone. */
export interface WoodView {
  is_set_up: boolean;
  measured: MeasuredView[];
  measuring: MeasuringView | null;
  supply: string;
}

/** The last height given for a tower, which players may correct. The tower may have grown. */
export interface MeasuredView {
  height: number;
  likely: number[];
  tower: number;
}

/** The tower to measure. A height outside `likely` should be confirmed. */
export interface MeasuringView {
  likely: number[];
  tower: number;
}

/** The goal and the steps are enough to start playing, and the topics settle arguments. Texts have **bold**, `moves`, [our rulings] in brackets, and lengths as <125mm>, which the page shows in the player's unit. `makeshift` are the last points of `wood`: how to play with fewer pieces, or with no colours. */
export interface Rulebook {
  common: RuleTopic;
  details: RuleTopic;
  goal: string;
  makeshift: string[];
  notation: RuleTopic;
  steps: RuleStep[];
  tips: RuleTip[];
  wood: RuleTopic;
}

export interface RuleTopic {
  points: string[];
  title: string;
}

/** `figure` is "ROLE-KIND-NAME", and `settings` are that part's, for the numbers in it. */
export interface RuleStep {
  figure: string;
  settings: Record<string, unknown>;
  text: string;
  title: string;
}

/** For a player who is offered `verb`, or who must `place` a piece. */
export interface RuleTip {
  id: string;
  text: string;
  verb: string;
}

/** A piece as the client draws it. Pieces with the same `shape` have the same mesh. `size` is the bounding box, `mass` is in grams, and `rests` has a turn for each way that the piece can lie on a table, steadiest first. */
export interface PieceInfo {
  id: string;
  colour: "green" | "red" | "white";
  name: Name;
  shape: string;
  size: [number, number, number];
  mass: number;
  mesh: Mesh;
  rests: [number, number, number, number][];
}

export interface Name {
  en: string;
  fr: string;
}

/** A closed surface: x, y, z for each vertex, and three vertices a triangle, anticlockwise. */
export interface Mesh {
  positions: number[];
  indices: number[];
}
