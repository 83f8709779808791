// Generated from the server's models by tools/generate_types.py. Do not edit.

export type Fragment = string | Mention;
export type Language = string;
export type Level = "easy" | "hard" | "normal" | "random";
export type Request = Hello | Sit | AddBot | Unseat | Play | Place | Aim | Check | AskHint | AskPosition | BidUpTo | Undo | Say | Showing | Shown | Leave | StandIn | Return | Rematch | Ping;
export type Reply = Table | Seated | State | Clock | Hand | Moving | Checked | Hint | Position | Chat | Error | Pong;
export type Phrase = Fragment[];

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

/** A lowered piece at first contact, and whether that contact is with its own tower. `touch` is any one point of contact. `rises` says whether the piece, as it is held, makes its tower taller. `on_end` would stand it up in the hollow under it, as an egg in its cup. There are no `aids` where the piece cannot go, or at a table that has turned them off. */
export interface Landing {
  body: Body;
  touch: [number, number, number];
  on_tower: boolean;
  rises?: boolean | null;
  on_end?: Placement | null;
  aids?: Aids | null;
}

/** What helps to aim a lowered piece: where it touches, and where its weight is. `tremor` is the most that the hand strays along each axis. `reach` is the outline, seen from above, of where that can put `centre`; it is empty when the hand does not stray. */
export interface Aids {
  patches: Patch[];
  centre: [number, number, number];
  tremor: number;
  reach: [number, number][];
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

/** For a recipe, `changes` names each part that is not the one of the game it starts from. */
export interface GameInfo {
  id: string;
  family: "basari" | "other" | "towers";
  name: string;
  tagline: string;
  players: number[];
  usual_players: number;
  options: OptionInfo[];
  changes?: string[];
}

/** A game that is asked about. Without `players`, its rules are those for any number. */
export interface RulesWanted {
  game: string;
  players?: number | null;
  options?: Record<string, unknown>;
  recipe?: Record<string, unknown> | null;
}

export interface HouseRulesInfo {
  game: string;
  players: number | null;
  options: Record<string, unknown>;
  name: string | null;
  recipe?: Record<string, unknown> | null;
  author?: string | null;
  about?: string | null;
}

/** What a house-rules file says. `options` and `recipe` have only what it changes. */
export interface Variant {
  game: string;
  players?: number | null;
  options?: Record<string, unknown>;
  recipe?: Record<string, unknown> | null;
  name?: string | null;
  author?: string | null;
  about?: string | null;
}

export interface VariantTitle {
  name?: string | null;
  author?: string | null;
  about?: string | null;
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

/** `usual` is its kind in the game that the variant starts from. */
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

/** `name` is the role or the option at fault. Any one of `mends` would end this problem. */
export interface VariantProblem {
  text: string;
  name: string;
  mends: Swap[];
}

/** `variant` is in its shortest form, with a number of players that suits it. `code` is for its link. `options` are the house rules that are no part's settings. */
export interface VariantForm {
  variant: Variant;
  code: string;
  player_counts: number[];
  roles: RoleInfo[];
  options: OptionInfo[];
  problem: VariantProblem | null;
}

export interface LabAnswer {
  topic: "dumb" | "edge" | "lead" | "length" | "skill" | "waiting";
  tone: "bad" | "good" | "plain" | "unsettled";
  text: string;
}

/** `progress` runs from 0 to 1. There are no `answers` until enough games have been played. */
export interface LabReport {
  games: number;
  progress: number;
  is_final: boolean;
  answers: LabAnswer[];
}

export interface Site {
  lan_url: string | null;
  has_physics: boolean;
}

export interface Health {
  status: "ok";
}

/** A refused HTTP request. */
export interface Problem {
  error: string;
  code: string;
}

/** `name` seats the creator and `bots` take the next seats. A full table starts at once. A clock of seconds runs while someone is connected, and one of days runs in any case. */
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

export interface Created {
  table: string;
  token: string;
}

/** An empty seat has no name. `stand_in` is true while a bot plays for its owner. */
export interface SeatInfo {
  name: string | null;
  bot: "easy" | "hard" | "normal" | "random" | null;
  connected: boolean;
  stand_in: boolean;
  conceded: boolean;
}

/** Seats are drawn by lot at the start, so their order changes then, and only then. A game is `paused` when the clock has left nobody but bots, until a player returns. A try at the tower of the day has its `day`. */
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

/** Something for the client to name or draw. It has exactly one key. */
export interface Mention {
  gems?: string;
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

/** The game after `number` moves, with the `events` and the `build` that led there. There is one sight for each seat held, or else the spectator's. `bodies` are all the pieces standing afterwards; they are left out when they are as in the frame before. `public_view` is what a device that holds several seats may show to all, sent when their views differ from it. `last_collapse` comes only with a reset, so that it can be shown again after a reload. At a `wood` table, `instructions` say what to do with the pieces before the next move. */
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
}

export interface Replay {
  table: TableInfo;
  frames: Frame[];
}

/** The first message, sent again to change language. Without tokens, one watches. `other_tokens` are from other tables, as this may be a rematch of one. Each that holds a seat here is given back in a `Seated`. `profile` is the token of a profile, whose seats are held too. */
export interface Hello {
  type: "hello";
  tokens?: string[];
  language?: Language;
  other_tokens?: string[];
  profile?: string | null;
}

export interface Sit {
  type: "sit";
  name: string;
}

export interface AddBot {
  type: "add_bot";
  level: "easy" | "hard" | "normal" | "random";
}

/** Before the start: free one's own seat or, as host, anyone's. */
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

/** For `chiche sit`, whose bot plays on an imagined game. */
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

/** A line with an `id`, chosen at random, is said once however often it is sent. */
export interface Say {
  type: "say";
  text: string;
  id?: string | null;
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

/** A bot stands in. A seat that concedes cannot win, and cannot come back. */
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

/** The last entry, made by `seat`. The log's last `events` go with it, if `deciders` agree. */
export interface UndoInfo {
  seat: number;
  events: number;
  asked_by: number | null;
  deciders: number[];
}

/** With `reset` (after hello or undo) the frame's events are the whole log, not to animate. With `awaits_verdict` the builder has let go already, and the motion is on its way. With a clock of days, the last `unseen` events of a reset came after the reader's own last move. */
export interface State {
  type: "state";
  frame: Frame;
  reset: boolean;
  seconds_left?: number | null;
  can_undo?: boolean;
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

/** Frames `start` and on of the motion of a piece that was let go in frame `number` of the game. It lists that piece and all that have moved so far. The verdict follows in a `State`. */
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

export interface ChatLine {
  name: string;
  text: string;
  id?: string | null;
}

export interface Chat {
  type: "chat";
  lines: ChatLine[];
  reset: boolean;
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

/** `now` and `ends` are in seconds since 1970. `why_off` says why no try can be started. */
export interface Today {
  day: string;
  now: number;
  ends: number;
  why_off: string | null;
}

/** It has a `height` once it is over. */
export interface DailyTry {
  day: string;
  table: string;
  height: number | null;
}

/** `latest` may be of an earlier day. */
export interface DailyProgress {
  today: Today;
  streak: number;
  latest: DailyTry | null;
}

/** Equal heights share a rank. There is no `table` to replay once it has expired. */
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

/** As it last stood, with its height after each piece that stood. */
export interface BuiltTower {
  bodies: Body[];
  heights: number[];
  has_fallen: boolean;
}

/** `players` have finished. There is no `bot` while `hard` is still building. */
export interface DailyResults {
  day: string;
  players: number;
  best: RankedTry[];
  yours: RankedTry;
  tower: BuiltTower | null;
  bot: BotTry | null;
}

/** `at` and `deadline` are in seconds since 1970. A table that `is_gone` has no replay. */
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
}

/** `challenge` is a game's id, or `puzzle:` and a puzzle's. */
export interface Best {
  challenge: string;
  score: number;
  table: string | null;
}

/** The newest table comes first. `variants` has the `at` of each, by its id. */
export interface Profile {
  name: string;
  tables: TableSummary[];
  bests: Best[];
  variants: Record<string, number>;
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

/** Of two versions, the one with the later `at` stays. One with no `variant` was deleted. */
export interface KeptVariant {
  id: string;
  at: number;
  variant: Variant | null;
}

export interface Done {
  status?: "ok";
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

/** As a browser's `PushSubscription.toJSON()` gives it. */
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

/** What stands, which marks of the goal that meets, and the pieces that may be taken next. */
export interface PuzzleStage {
  bodies: Body[];
  met: boolean[];
  offered: string[];
  is_solved: boolean;
}

/** A piece that is let go. */
export interface PuzzleStep {
  piece: string;
  placement: Placement;
}

/** All of `pieces` must be put on, and all of `marks` met. A `lesson` is coached. */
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

/** The first message, with the steps of an attempt to go on with. */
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

/** Once the puzzle is solved, have that kept in the profile that this token opens. */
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

/** A piece that brings a collapse is no step, and leads to no `stage`. */
export interface PuzzleVerdict {
  type: "verdict";
  number: number;
  build: Build;
  stage: PuzzleStage | null;
}

/** Go back to after `kept` steps, and take this one. */
export interface PuzzleHint {
  type: "hint";
  number: number;
  kept: number;
  step: PuzzleStep;
}

export interface PuzzleClaimed {
  type: "claimed";
}

/** `active` is for two players. `ledger`, given at the end, has everyone's money each turn. */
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

/** Who wants an action this turn, and what follows from their number. */
export interface ContestView {
  action: "event" | "free" | "gems" | "money";
  outcome: "alone" | "cancelled" | "haggle" | "shared";
  seats: number[];
}

/** `offer` is empty until the opener speaks. `smallest_raise` is that of the seat to move. */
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

/** `action` is there for its owner once chosen, and for everyone once the last is in. */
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

/** The parts that a game does not use are left out. `offered` are pieces laid out to choose from, and `in_hand` one whose tower is being chosen. `lines` start at their heads; if they are owned, each is a seat's row. `won_by` is the kind of the winner part: `scores` count its points or reds up to `goal`, and `target` is its height. A game that is played for height has a `score`, which is null until the end. */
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
  in_hand?: string;
  income_step?: number;
  lines?: string[][];
  notes?: Note[];
  offered?: string[];
  ring?: RingView;
  row?: StallView[];
  score?: number | null;
  scores?: number[];
  shared_table: boolean;
  target?: number;
  teams?: number[][];
  towers: StandingTower[];
  turn: number;
  won_by?: string;
  wood?: WoodView;
}

/** `piece` and `colour` are missing while hidden from this seat. `bids` is by seat. */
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

/** `stake` and `on` are there for the bettor, and for the others once they show. */
export interface BetView {
  is_placed: boolean;
  on: number | "fall" | null;
  seat: number;
  stake: number | null;
}

/** The piece that must be put on now. A reported height outside `likely` is worth querying. */
export interface BuildingView {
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

/** A number that a part from another package shows: `seat`'s, or else the table's. */
export interface Note {
  label: string;
  seat: number | null;
  value: number;
}

/** 32 places, emptied as pieces are built. `steps` are those 1, 2, 3… steps from `pawn`. */
export interface RingView {
  pawn: number;
  pawn_piece: string;
  pieces: (string | null)[];
  roll: number | null;
  steps: number[];
}

/** `piece` is missing from the slot being built. `price` counts the bank and the stalls. */
export interface StallView {
  beans?: number;
  piece: string | null;
  price?: number;
}

/** `pieces` go from the base up. `income` is what the tower would pay its owner now. With real wood, `height` means nothing unless the tower `is_measured`. */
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
  measuring: MeasuringView | null;
  supply: string;
}

/** A height outside `likely` is worth querying. */
export interface MeasuringView {
  likely: number[];
  tower: number;
}

/** The goal and the steps are enough to start playing, and the topics settle arguments. Texts have **bold**, `moves`, and [our rulings] in brackets. `makeshift` are the last points of `wood`: how to play with fewer pieces, or with no colours. */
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
