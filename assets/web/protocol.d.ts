// Written from src/web/protocol.rs, by `UPDATE_GOLDEN=1 cargo test --lib protocol`.

export type ClientMessage = { "type": "hello", version: string, secret: string, languages: Array<string>, address: string | null, } | { "type": "open", address: string, } | { "type": "press", action: string, } | { "type": "setLanguage", tag: string | null, };

export type ServerMessage = { "type": "welcome", secret: string, } | { "type": "words", words: Words, } | { "type": "screen", screen: ScreenData, } | { "type": "notice", notice: NoticeData, } | { "type": "refused", lines: Array<LineData>, language: string, mayRetry: boolean, } | { "type": "reload" } | { "type": "heartbeat" };

export type Words = { language: string, menu: string, sound: string, close: string, copy: string, copied: string, offline: string, };

export type ScreenData = { 
/**
 * What opens this screen again.
 */
address: string, 
/**
 * Screens of one place, such as a game's, share an entry in the browser's history.
 */
place: string, title: Array<SpanData>, lines: Array<LineData>, rows: Array<Array<ButtonData>>, content: Content, 
/**
 * The server's time, in Unix seconds.
 */
now: number, };

export type Content = { "kind": "text" } | { "kind": "home", sections: Array<SectionData>, } | { "kind": "settings", label: string, languages: Array<LanguageData>, } | { "kind": "board", board: BoardData, chart: ChartData | null, };

export type NoticeData = { lines: Array<LineData>, buttons: Array<ButtonData>, isForCopying: boolean, 
/**
 * The name of a file that follows, as a binary message.
 */
download: string | null, };

export type LineData = { spans: Array<SpanData>, 
/**
 * Set if the whole line is a button.
 */
button: ButtonData | null, };

export type SpanData = { "kind": "text", text: string, } | { "kind": "bold", spans: Array<SpanData>, } | { "kind": "small", spans: Array<SpanData>, } | { "kind": "narration", spans: Array<SpanData>, } | { "kind": "code", text: string, } | { "kind": "time", at: number, } | { "kind": "date", at: number, } | { "kind": "link", url: string, };

export type ButtonData = { label: string, action: string, style: string, enabled: boolean, };

export type SectionData = { heading: string, tiles: Array<TileData>, };

export type TileData = { button: ButtonData, detail: Array<SpanData>, side: SideName, stones: number, };

export type LanguageData = { name: string, tag: string | null, isChosen: boolean, };

export type SideName = "purple" | "navy";

export type BoardData = { holes: Array<number>, label: string, 
/**
 * The mover's pits.
 */
pits: Array<PitData>, marks: Array<MarkData>, statuses: Array<StatusData>, banner: string | null, ending: EndingName | null, clock: ClockData | null, 
/**
 * The sowings that led to `holes`.
 */
sowings: Array<SowingData>, 
/**
 * Whether to play the sowings out even for someone who has not seen the position before them.
 */
isDemonstration: boolean, 
/**
 * The label of a button that plays them again.
 */
replayLabel: string | null, };

export type EndingName = "won" | "other";

export type PitData = { hole: number, label: string, 
/**
 * `None` if it cannot be sown.
 */
action: string | null, };

export type MarkData = { hole: number, 
/**
 * A class in `board.css`.
 */
kind: string, text: string, };

export type StatusData = { side: SideName, text: string, isActive: boolean, };

export type ClockData = { side: SideName, endsAt: number, };

export type SowingData = { before: Array<number>, side: SideName, caption: string, events: Array<EventData>, };

export type EventData = { "kind": "lift", hole: number, } | { "kind": "drop", hole: number, } | { "kind": "freeTurn", store: number, caption: string, } | { "kind": "capture", holes: Array<number>, store: number, caption: string, } | { "kind": "sweep", side: SideName, holes: Array<number>, store: number, caption: string, };

export type ChartData = { label: string, previousLabel: string, nextLabel: string, 
/**
 * The side for which higher is better.
 */
side: SideName, points: Array<ChartPoint>, current: number, turningPoint: number | null, };

export type ChartPoint = { lead: number, score: string, holes: Array<number>, address: string, 
/**
 * Set if the sowing from this position was a mistake.
 */
mistakeBy: SideName | null, };
