// Written from src/web/protocol.rs, by `UPDATE_GOLDEN=1 cargo test --lib protocol`.

export type BoardData = { holes: Array<number>, 
/**
 * The side whose row is nearest the viewer.
 */
near: SideName, label: string, 
/**
 * The mover's pits.
 */
pits: Array<PitData>, marks: Array<MarkData>, 
/**
 * The sowings that led to `holes`.
 */
sowings: Array<SowingData>, 
/**
 * Whether to play the sowings out even for someone who has not seen the position before them.
 */
isDemonstration: boolean, 
/**
 * Whether the stones keep a pace at which a learner can count them.
 */
isSlow: boolean, ending: Mood | null, };

export type Body = { "kind": "home" } & HomeData | { "kind": "game" } & GameData | { "kind": "exercise" } & ExerciseData | { "kind": "study" } & StudyData | { "kind": "lessons" } & LessonsData | { "kind": "profile" } & ProfileData | { "kind": "history" } & HistoryData | { "kind": "ranking" } & RankingData | { "kind": "settings" } & SettingsData | { "kind": "help" } & HelpData;

export type ButtonData = { label: string, action: string, style: Style, enabled: boolean, };

export type Call = { text: string, address: string, isYourTurn: boolean, };

export type ChartData = { 
/**
 * The viewer's lead before each sowing, and at the end.
 */
leads: Array<number>, 
/**
 * Whether each sowing's cost is proved.
 */
proved: Array<boolean>, 
/**
 * The sowings that are ringed: the viewer's biggest mistake, and the rival's that decided the game.
 */
marked: Array<number>, };

export type ClientMessage = { "type": "hello", 
/**
 * The version of the page's files.
 */
version: string, secret: string | null, 
/**
 * Whether the page was opened by a link that was refused.
 */
hadSpentLink: boolean, languages: Array<string>, address: string | null, } | { "type": "open", address: string, } | { "type": "press", action: string, } | { "type": "setLanguage", tag: string | null, } | { "type": "ping" };

export type ClockData = { "kind": "running", until: number, } | { "kind": "idle", seconds: number, } | { "kind": "waiting" };

export type DialogData = { lines: Array<Array<SpanData>>, buttons: Array<ButtonData>, 
/**
 * What closing it does, if it is a question with a safe answer.
 */
cancel: ButtonData | null, 
/**
 * Text that it offers to copy.
 */
copy: string | null, 
/**
 * The name of a file that follows, as a binary message.
 */
download: string | null, };

export type EventData = { "kind": "lift", hole: number, } | { "kind": "drop", hole: number, } | { "kind": "freeTurn", store: number, } | { "kind": "capture", holes: Array<number>, store: number, } | { "kind": "sweep", holes: Array<number>, store: number, };

export type ExerciseData = { board: BoardData, 
/**
 * Its number from 1, and how many there are.
 */
progress: [number, number] | null, goal: Array<SpanData>, mood: Mood, lines: Array<Array<SpanData>>, buttons: Array<ButtonData>, };

export type FigureData = { label: string, value: string, };

export type GameData = { board: BoardData, near: PlayerBar, far: PlayerBar, start: Array<number>, moves: Array<MoveData>, 
/**
 * What has just happened, for a screen reader.
 */
narration: string, 
/**
 * Whether the viewer is to move against someone else.
 */
isYourTurn: boolean, 
/**
 * Whether most turns of this game have notes, so that the page should keep room for them.
 */
hasNotes: boolean, notes: Array<Array<SpanData>>, buttons: Array<ButtonData>, question: DialogData | null, result: ResultData | null, };

export type GameRow = { button: ButtonData, state: string, mood: Mood, score: string, holes: Array<number>, near: SideName, endedAt: number | null, };

export type GradeName = "best" | "slip" | "mistake";

export type GraphData = { label: string, values: Array<number>, };

export type HelpData = { tabs: Array<TabData>, paragraphs: Array<Array<SpanData>>, examples: Array<TabData>, board: BoardData | null, buttons: Array<ButtonData>, };

export type HistoryData = { games: Array<GameRow>, empty: string | null, buttons: Array<ButtonData>, };

export type HomeData = { 
/**
 * The open games, those that wait for the viewer first.
 */
games: Array<GameRow>, isNewcomer: boolean, duel: TileData, streak: string | null, variants: Array<VariantData>, learn: Array<TileData>, more: Array<TileData>, };

export type Icon = "goal" | "hint" | "right" | "star" | "warning";

export type LanguageData = { name: string, tag: string | null, isChosen: boolean, };

export type LessonsData = { lessons: Array<StepData>, };

export type MarkData = { hole: number, kind: MarkKind, text: string, };

export type MarkKind = "origin" | "trail" | "trailEnd" | "captured" | "gained" | "advice" | "sign" | "value" | "bestValue" | "played";

export type Mood = "good" | "bad" | "neutral";

export type MoveData = { side: SideName, pit: string, 
/**
 * The position that choosing it shows.
 */
holes: Array<number>, grade: GradeName | null, address: string | null, };

export type PitData = { hole: number, label: string, 
/**
 * `None` if the viewer cannot sow it.
 */
action: string | null, };

export type PlayerBar = { side: SideName, name: string, 
/**
 * A rating, a level or a strength.
 */
detail: string, 
/**
 * Whose move it is, in the bar of the side to move.
 */
status: string | null, clock: ClockData | null, };

export type ProfileData = { figures: Array<FigureData>, 
/**
 * Each date, with the stars of its duel if one was finished.
 */
calendar: Array<[string, number | null]>, graphs: Array<GraphData>, ladder: TableData, empty: string | null, };

export type RankingData = { tabs: Array<TabData>, tables: Array<TableData>, notes: Array<Array<SpanData>>, buttons: Array<ButtonData>, };

export type ResultData = { verdict: string, mood: Mood, stars: number | null, marks: Array<GradeName>, lines: Array<Array<SpanData>>, };

export type RowData = { cells: Array<string>, stars: number, isOwn: boolean, };

export type ScreenData = { 
/**
 * What opens this screen again.
 */
address: string, 
/**
 * Screens of one place, such as a game's, share an entry in the browser's history.
 */
place: string, title: string, subtitle: string, 
/**
 * The address that the header leads back to.
 */
back: string | null, body: Body, };

export type ServerMessage = { "type": "welcome" } | { "type": "words", words: Words, } | { "type": "screen", screen: ScreenData, 
/**
 * Whether the viewer wants stones to move.
 */
animates: boolean, now: number, } | { "type": "dialog", dialog: DialogData, } | { "type": "calls", calls: Array<Call>, } | { "type": "refused", reason: Array<SpanData>, language: string, mayRetry: boolean, } | { "type": "reload" } | { "type": "heartbeat", now: number, };

export type SettingsData = { switches: Array<SwitchData>, languages: Array<LanguageData>, buttons: Array<ButtonData>, };

export type SideName = "purple" | "navy";

export type SowingData = { before: Array<number>, side: SideName, events: Array<EventData>, };

export type SpanData = { "kind": "text", text: string, } | { "kind": "bold", spans: Array<SpanData>, } | { "kind": "small", spans: Array<SpanData>, } | { "kind": "icon", icon: Icon, } | { "kind": "code", text: string, } | { "kind": "time", at: number, } | { "kind": "date", at: number, } | { "kind": "link", url: string, };

export type StepData = { button: ButtonData, detail: Array<SpanData>, isDone: boolean, };

export type StudyData = { board: BoardData, 
/**
 * The game's moves, if there is a game.
 */
mainLine: Array<MoveData>, 
/**
 * On the analysis board, the moves that lead to the position, and any that are to follow.
 */
line: Array<MoveData> | null, 
/**
 * Whether the page is to step on to the end of `line`.
 */
playsOn: boolean, 
/**
 * What comes before the first move: a review's summary, or the start.
 */
first: MoveData, chart: ChartData | null, grade: GradeName | null, heading: Array<SpanData>, 
/**
 * What gives the values away, and is hidden with them.
 */
advice: Array<Array<SpanData>>, notes: Array<Array<SpanData>>, buttons: Array<ButtonData>, 
/**
 * The address of a set-up position, but for the position.
 */
setUp: string | null, };

export type Style = "main" | "plain" | "good" | "danger";

export type SwitchData = { button: ButtonData, detail: string, isOn: boolean, };

export type TabData = { button: ButtonData, isCurrent: boolean, };

export type TableData = { caption: string, columns: Array<string>, rows: Array<RowData>, };

export type TileData = { button: ButtonData, detail: Array<SpanData>, icon: TileIcon, };

export type TileIcon = "analysis" | "coach" | "duel" | "help" | "history" | "leaderboard" | "lessons" | "profile" | "puzzle" | "settings" | "trophy" | "twoPlayers";

export type VariantData = { name: string, about: Array<SpanData>, levels: Array<StepData>, others: Array<TileData>, };

export type Words = { tag: string, offline: string, purple: string, navy: string, back: string, home: string, sound: string, soundMeaning: string, keys: string, keysMeaning: string, language: string, close: string, cancel: string, copy: string, copied: string, save: string, moves: string, previous: string, next: string, start: string, summary: string, replay: string, result: string, yourMove: string, waiting: string, openGames: string, play: string, learn: string, more: string, chart: string, best: string, slip: string, mistake: string, stars: string, duel: string, showValues: string, guessRight: string, guessWrong: string, setUp: string, setUpLine: string, analyse: string, store: string, firstToMove: string, };
