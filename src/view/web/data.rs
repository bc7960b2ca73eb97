//! What the live board is sent: one type for each kind of screen, with its sentences worded.
//!
//! An `action` is the id of a request that the page may press, and an `address` is one that it may
//! open. Holes are numbered counter-clockwise from Purple's A, and times are in Unix seconds.

use serde::Serialize;

use crate::view::{Icon, Style};

/// Makes each type serialisable, and gives it a TypeScript declaration.
macro_rules! sent_to_page {
    ($($item:item)*) => {$(
        #[derive(Clone, PartialEq, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

pub type Spans = Vec<SpanData>;

sent_to_page! {
    pub struct ScreenData {
        /// What opens this screen again.
        pub address: String,
        /// Screens of one place, such as a game's, share an entry in the browser's history.
        pub place: String,
        pub title: String,
        pub subtitle: String,
        /// The address that the header leads back to.
        pub back: Option<String>,
        pub body: Body,
    }

    #[serde(tag = "kind")]
    pub enum Body {
        Home(HomeData),
        Game(Box<GameData>),
        Exercise(ExerciseData),
        Study(Box<StudyData>),
        Lessons(LessonsData),
        Profile(ProfileData),
        History(HistoryData),
        Ranking(RankingData),
        Settings(SettingsData),
        Help(HelpData),
    }

    /// Something that is said or asked over the current screen.
    pub struct DialogData {
        pub lines: Vec<Spans>,
        pub buttons: Vec<ButtonData>,
        /// What closing it does, if it is a question with a safe answer.
        pub cancel: Option<ButtonData>,
        /// Text that it offers to copy.
        pub copy: Option<String>,
        /// The name of a file that follows, as a binary message.
        pub download: Option<String>,
    }

    #[serde(tag = "kind")]
    pub enum SpanData {
        Text { text: String },
        Bold { spans: Spans },
        Small { spans: Spans },
        Icon { icon: Icon },
        Code { text: String },
        Time { at: i64 },
        Date { at: i64 },
        Link { url: String },
    }

    pub struct ButtonData {
        pub label: String,
        pub action: String,
        pub style: Style,
        pub enabled: bool,
    }

    pub struct TabData {
        pub button: ButtonData,
        pub is_current: bool,
    }

    pub enum SideName {
        Purple,
        Navy,
    }

    pub enum GradeName {
        Best,
        Slip,
        Mistake,
    }

    /// How something went for whoever is looking.
    pub enum Mood {
        Good,
        Bad,
        Neutral,
    }

    pub struct BoardData {
        pub holes: Vec<u8>,
        /// The side whose row is nearest the viewer.
        pub near: SideName,
        pub label: String,
        /// The mover's pits.
        pub pits: Vec<PitData>,
        pub marks: Vec<MarkData>,
        /// The sowings that led to `holes`.
        pub sowings: Vec<SowingData>,
        /// Whether to play the sowings out even for someone who has not seen the position before them.
        pub is_demonstration: bool,
        /// Whether the stones keep a pace at which a learner can count them.
        pub is_slow: bool,
        pub ending: Option<Mood>,
    }

    pub struct PitData {
        pub hole: usize,
        pub label: String,
        /// `None` if the viewer cannot sow it.
        pub action: Option<String>,
    }

    pub struct MarkData {
        pub hole: usize,
        pub kind: MarkKind,
        pub text: String,
    }

    pub enum MarkKind {
        Origin,
        Trail,
        TrailEnd,
        Captured,
        Gained,
        Advice,
        Sign,
        Value,
        BestValue,
        Played,
    }

    pub struct SowingData {
        pub before: Vec<u8>,
        pub side: SideName,
        pub events: Vec<EventData>,
    }

    #[serde(tag = "kind")]
    pub enum EventData {
        Lift { hole: usize },
        Drop { hole: usize },
        FreeTurn { store: usize },
        Capture { holes: Vec<usize>, store: usize },
        Sweep { holes: Vec<usize>, store: usize },
    }

    pub struct MoveData {
        pub side: SideName,
        pub pit: String,
        /// The position that choosing it shows.
        pub holes: Vec<u8>,
        pub grade: Option<GradeName>,
        pub address: Option<String>,
    }

    pub struct HomeData {
        /// The open games, those that wait for the viewer first.
        pub games: Vec<GameRow>,
        pub is_newcomer: bool,
        pub duel: TileData,
        pub streak: Option<String>,
        pub variants: Vec<VariantData>,
        pub learn: Vec<TileData>,
        pub more: Vec<TileData>,
    }

    pub struct TileData {
        pub button: ButtonData,
        pub detail: Spans,
        pub icon: TileIcon,
    }

    pub enum TileIcon {
        Analysis,
        Coach,
        Duel,
        Help,
        History,
        Leaderboard,
        Lessons,
        Profile,
        Puzzle,
        Settings,
        Trophy,
        TwoPlayers,
    }

    /// The games of one setup, such as Avalanche.
    pub struct VariantData {
        pub name: String,
        pub about: Spans,
        pub levels: Vec<StepData>,
        pub others: Vec<TileData>,
    }

    /// A level of the ladder, or a lesson.
    pub struct StepData {
        pub button: ButtonData,
        pub detail: Spans,
        pub is_done: bool,
    }

    pub struct GameRow {
        pub button: ButtonData,
        pub state: String,
        pub mood: Mood,
        pub score: String,
        pub holes: Vec<u8>,
        pub near: SideName,
        pub ended_at: Option<i64>,
    }

    pub struct GameData {
        pub board: BoardData,
        pub near: PlayerBar,
        pub far: PlayerBar,
        pub start: Vec<u8>,
        pub moves: Vec<MoveData>,
        /// What has just happened, for a screen reader.
        pub narration: String,
        /// Whether the viewer is to move against someone else.
        pub is_your_turn: bool,
        /// Whether most turns of this game have notes, so that the page should keep room for them.
        pub has_notes: bool,
        pub notes: Vec<Spans>,
        pub buttons: Vec<ButtonData>,
        pub question: Option<DialogData>,
        pub result: Option<ResultData>,
    }

    pub struct PlayerBar {
        pub side: SideName,
        pub name: String,
        /// A rating, a level or a strength.
        pub detail: String,
        /// Whose move it is, in the bar of the side to move.
        pub status: Option<String>,
        pub clock: Option<ClockData>,
    }

    #[serde(tag = "kind")]
    pub enum ClockData {
        Running { until: i64 },
        /// It is the other side's move.
        Idle { seconds: i64 },
        /// The clock is stopped until the position can be shown and played in Discord.
        Waiting,
    }

    pub struct ResultData {
        pub verdict: String,
        pub mood: Mood,
        pub stars: Option<usize>,
        pub marks: Vec<GradeName>,
        pub lines: Vec<Spans>,
    }

    /// A lesson, a puzzle, or a step of a best line.
    pub struct ExerciseData {
        pub board: BoardData,
        /// Its number from 1, and how many there are.
        pub progress: Option<(usize, usize)>,
        pub goal: Spans,
        pub mood: Mood,
        pub lines: Vec<Spans>,
        pub buttons: Vec<ButtonData>,
    }

    /// A review, or the analysis board.
    pub struct StudyData {
        pub board: BoardData,
        /// The game's moves, if there is a game.
        pub main_line: Vec<MoveData>,
        /// On the analysis board, the moves that lead to the position, and any that are to follow.
        pub line: Option<Vec<MoveData>>,
        /// Whether the page is to step on to the end of `line`.
        pub plays_on: bool,
        /// What comes before the first move: a review's summary, or the start.
        pub first: MoveData,
        pub chart: Option<ChartData>,
        pub grade: Option<GradeName>,
        pub heading: Spans,
        /// What gives the values away, and is hidden with them.
        pub advice: Vec<Spans>,
        pub notes: Vec<Spans>,
        pub buttons: Vec<ButtonData>,
        /// The address of a set-up position, but for the position.
        pub set_up: Option<String>,
    }

    pub struct ChartData {
        /// The viewer's lead before each sowing, and at the end.
        pub leads: Vec<i8>,
        /// Whether each sowing's cost is proved.
        pub proved: Vec<bool>,
        /// The sowings that are ringed: the viewer's biggest mistake, and the rival's that decided the game.
        pub marked: Vec<usize>,
    }

    pub struct LessonsData {
        pub lessons: Vec<StepData>,
    }

    pub struct ProfileData {
        pub figures: Vec<FigureData>,
        /// Each date, with the stars of its duel if one was finished.
        pub calendar: Vec<(String, Option<usize>)>,
        pub graphs: Vec<GraphData>,
        pub ladder: TableData,
        pub empty: Option<String>,
    }

    pub struct FigureData {
        pub label: String,
        pub value: String,
    }

    pub struct GraphData {
        pub label: String,
        pub values: Vec<i32>,
    }

    pub struct TableData {
        pub caption: String,
        pub columns: Vec<String>,
        pub rows: Vec<RowData>,
    }

    pub struct RowData {
        pub cells: Vec<String>,
        pub stars: usize,
        pub is_own: bool,
    }

    pub struct HistoryData {
        pub games: Vec<GameRow>,
        pub empty: Option<String>,
        pub buttons: Vec<ButtonData>,
    }

    /// A leaderboard, or a tournament's standings.
    pub struct RankingData {
        pub tabs: Vec<TabData>,
        pub tables: Vec<TableData>,
        pub notes: Vec<Spans>,
        pub buttons: Vec<ButtonData>,
    }

    pub struct SettingsData {
        pub switches: Vec<SwitchData>,
        pub languages: Vec<LanguageData>,
        pub buttons: Vec<ButtonData>,
    }

    pub struct SwitchData {
        pub button: ButtonData,
        pub detail: String,
        pub is_on: bool,
    }

    pub struct LanguageData {
        pub name: String,
        pub tag: Option<String>,
        pub is_chosen: bool,
    }

    pub struct HelpData {
        pub tabs: Vec<TabData>,
        pub paragraphs: Vec<Spans>,
        pub examples: Vec<TabData>,
        pub board: Option<BoardData>,
        pub buttons: Vec<ButtonData>,
    }
}
