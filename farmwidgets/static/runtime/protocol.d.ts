// Written by `python -m tools.generate`. Change the Python, not this file.

/** Words, or a list of words and formulas. */
type Rich = string | any[];

declare namespace Py {
  interface HerdShown {
    pen: number;
    gate: number;
    roaming: Array<string>;
    fed: Array<string>;
  }
  interface ChiyawaBoard {
    herds: Array<HerdShown>;
    turn: number | null;
    wet: string;
    last: string | null;
  }
  interface FermeBoard {
    enclosures: Record<string, Array<number>>;
    speakers: number;
    cats: number;
    harvests: Array<Array<number>>;
    sales: Array<Array<number>>;
    crate: Array<number>;
    score: number;
    market: Array<Array<number>>;
    hand: Array<number>;
    fertilising: boolean;
  }
  interface Figure {
    data: Array<Record<string, any>>;
    layout: Record<string, any>;
  }
  interface File {
    name?: string;
    text?: string;
    base64?: string;
  }
  interface Reply {
    notice?: string;
    retry?: boolean;
    download?: File;
    summary?: string;
    report?: any;
    known?: string;
    waiting?: number;
  }
  interface Scene {
    game: string;
    layout: Record<string, any>;
    seat: number;
    board: any;
    dice: Array<number>;
    dice_count: number;
    legal: Array<string>;
    marked?: Array<string>;
    badges?: Record<string, string>;
  }
  interface Player {
    name: string;
    score: number;
    mine: boolean;
  }
  interface Result {
    ranks: Array<number | null>;
    scores: Array<number>;
    race?: boolean;
  }
  interface Standings {
    seat: number;
    players: Array<Player>;
    result: Result | null;
  }
  interface Charts {
    scores: Figure;
    dice: Figure;
  }
  interface MatchState {
    game: string;
    layout: Record<string, any>;
    seat: number;
    board: any;
    dice: Array<number>;
    dice_count: number;
    legal: Array<string>;
    marked?: Array<string>;
    badges?: Record<string, string>;
    players: Array<Player>;
    result: Result | null;
    part: string;
    id: string;
    at: string;
    together: boolean;
    prompt: string;
    won: string | null;
    can_roll: boolean;
    can_undo: boolean;
    rolls: number;
    log: Array<[number | null, string]>;
    charts: Charts;
  }
  interface Odds {
    id: string;
    label: string;
    chance: number;
    forms: string;
    faces: string | null;
  }
  interface Why {
    id: string;
    cells: string;
    forms: string;
  }
  interface HintOption {
    moves: Array<string>;
    played: Array<boolean>;
    is_open: boolean;
    value: string;
    margin: string;
    close: boolean;
    reasons: Array<string>;
    marks: Array<string>;
  }
  interface Hint {
    about?: string;
    options: Array<HintOption> | null;
  }
  interface ReviewState {
    seat: number;
    progress?: number;
    title?: string;
    chart?: Figure;
    verdict?: Array<string>;
    choices?: Array<string>;
  }
  interface Side {
    moves: Array<string>;
    scene: Scene;
  }
  interface CostlyChoice {
    title: string;
    played: Side;
    better: Side;
  }
  interface CoachedState {
    game: string;
    layout: Record<string, any>;
    seat: number;
    board: any;
    dice: Array<number>;
    dice_count: number;
    legal: Array<string>;
    marked?: Array<string>;
    badges?: Record<string, string>;
    players: Array<Player>;
    result: Result | null;
    part: string;
    id: string;
    at: string;
    together: boolean;
    prompt: string;
    won: string | null;
    can_roll: boolean;
    can_undo: boolean;
    rolls: number;
    log: Array<[number | null, string]>;
    charts: Charts;
    can_hint: boolean | null;
    odds: Array<Odds> | null;
    why: Why | null;
    hint: Hint | null;
    review: ReviewState | null;
    choice: CostlyChoice | null;
  }
  interface LayoutOption {
    id: string;
    name: string;
    least: number;
    most: number;
    warnings: Array<string>;
  }
  interface Limits {
    save: number;
    layout: number;
  }
  interface PlayState {
    game: string;
    layout: Record<string, any>;
    seat: number;
    board: any;
    dice: Array<number>;
    dice_count: number;
    legal: Array<string>;
    marked?: Array<string>;
    badges?: Record<string, string>;
    players: Array<Player>;
    result: Result | null;
    part: string;
    id: string;
    at: string;
    together: boolean;
    prompt: string;
    won: string | null;
    can_roll: boolean;
    can_undo: boolean;
    rolls: number;
    log: Array<[number | null, string]>;
    charts: Charts;
    can_hint: boolean | null;
    odds: Array<Odds> | null;
    why: Why | null;
    hint: Hint | null;
    review: ReviewState | null;
    choice: CostlyChoice | null;
    save: Record<string, any> | null;
    script: Array<string>;
    code: string;
    fresh: boolean;
    robot_due: boolean;
    real_dice: boolean;
    typing: boolean;
    can_retype: boolean;
    shown: number;
    moves: number;
    replaying: boolean;
    stopped: boolean;
    layouts: Array<LayoutOption>;
    layout_id: string;
    limits: Limits;
  }
  interface Guiding {
    words: string;
    progress: [number, number];
    is_leading: boolean;
  }
  interface GuidedState {
    game: string;
    layout: Record<string, any>;
    seat: number;
    board: any;
    dice: Array<number>;
    dice_count: number;
    legal: Array<string>;
    marked?: Array<string>;
    badges?: Record<string, string>;
    players: Array<Player>;
    result: Result | null;
    part: string;
    id: string;
    at: string;
    together: boolean;
    prompt: string;
    won: string | null;
    can_roll: boolean;
    can_undo: boolean;
    rolls: number;
    log: Array<[number | null, string]>;
    charts: Charts;
    can_hint: boolean | null;
    odds: Array<Odds> | null;
    why: Why | null;
    hint: Hint | null;
    review: ReviewState | null;
    choice: CostlyChoice | null;
    save: Record<string, any> | null;
    script: Array<string>;
    code: string;
    fresh: boolean;
    robot_due: boolean;
    real_dice: boolean;
    typing: boolean;
    can_retype: boolean;
    shown: number;
    moves: number;
    replaying: boolean;
    stopped: boolean;
    layouts: Array<LayoutOption>;
    layout_id: string;
    limits: Limits;
    has_guide: boolean;
    guide: Guiding | null;
  }
  interface Seated {
    bot: string;
    name: string;
  }
  interface Dial {
    name: string;
    least: number;
    most: number;
    default: number;
  }
  interface Compared {
    total: number;
    means: Array<number>;
    counts: Array<Array<Array<number>>>;
    history: Array<Array<number>>;
  }
  interface LabResult {
    played: number;
    means: Array<string>;
    verdict: string;
    gap: string;
    interval: Figure;
    histogram: Figure;
  }
  interface LabState {
    game: string;
    games: Array<string>;
    dials: Array<Dial>;
    running: boolean;
    total: number;
    found: Compared | null;
    result: LabResult | null;
  }
  interface Projected {
    layout: Record<string, any>;
    code: string;
    rolls: number;
    turned: Array<number>;
    sold_at: Array<number>;
  }
  interface ProjectedCard {
    number: number;
    sold: boolean;
    turned: boolean;
  }
  interface ProjectorState {
    games: Array<string>;
    layouts: Array<LayoutOption>;
    layout_id: string;
    limit: number;
    kept: Projected;
    dice: Array<number>;
    title: string;
    steps: Array<string>;
    in_play: boolean;
    market: Array<ProjectedCard>;
    chart: Figure;
  }
  interface DesignProblem {
    words: string;
    is_fault: boolean;
    cells: Array<[number, number]>;
    card: number | null;
  }
  interface Findings {
    is_symmetric: boolean;
    games: number;
    unfinished: number;
    wins: Array<number>;
    rolls: Array<number>;
    roll_range: Array<number>;
    scores: Array<number>;
    score_range: Array<number>;
    bar_width: number;
    bars: Record<string, number>;
    lead: Array<number>;
    unused: Array<string>;
  }
  interface Changes {
    wins: Array<Array<number>>;
    rolls: Array<number>;
    scores: Array<number>;
  }
  interface FairnessTest {
    own: Findings;
    earlier: Findings | null;
    changes: Changes | null;
  }
  interface Design {
    version: number;
    game: string;
    name: string;
    rows: Array<string>;
    numbers: Record<string, number>;
    crops: Array<string>;
    cards: Array<Array<number>>;
  }
  interface FairnessReport {
    games: number;
    verdict: string;
    headline: string;
    method: string;
    seats: Array<string>;
    facts: Array<string>;
    comparison: Array<string>;
    share_chart: Figure;
    score_chart: Figure | null;
  }
  interface Leaf {
    chance: string;
    value: string | null;
    verdict: string;
  }
  interface OutcomeBranch {
    label: string;
    chance: string;
    branches: OutcomeBranch[];
    leaf: Leaf | null;
  }
  interface OutcomeTable {
    headings: Array<string>;
    rows: Array<string>;
    columns: Array<string>;
    cells: Array<Array<Leaf | null>>;
    is_even: boolean;
  }
  interface Explanation {
    lines: Array<string>;
    table: OutcomeTable | null;
    tree: Array<OutcomeBranch> | null;
    chances: Array<[string, string]>;
    about_values: string | null;
  }
  interface Piece {
    label: string;
    weight: number;
  }
  interface BuiltDevice {
    kind: "die" | "coin" | "spinner" | "bag" | "deck" | "number";
    draws: number;
    replace: boolean;
    hidden: boolean;
    pieces?: Array<Piece>;
    suits?: Array<string>;
    ranks?: Array<number>;
    low?: number;
    high?: number;
  }
  interface Clause {
    what: string;
    join?: string;
    is_not?: boolean;
    of?: number;
    draw?: number;
    other?: number;
    label?: string;
    test?: string;
    number?: string;
  }
  interface BuiltExperiment {
    version: number;
    name: string;
    devices: Array<BuiltDevice>;
    until: Array<Clause>;
    is_event: boolean;
    question: Array<Clause>;
    given: Array<Clause>;
  }
  interface TrialResults {
    trials: number;
    set_aside: number;
    total: number;
    squares: number;
    counts: Record<string, number> | null;
    trail: Array<Array<number>>;
  }
  interface ClauseMenu {
    key: string;
    value: any;
    options: Array<[any, string]> | null;
  }
  interface PieceView {
    label: string;
    words: string;
    weight: number;
  }
  interface DeviceView {
    kind: string;
    name: string;
    draws: number;
    replace: boolean | null;
    hidden: boolean;
    pieces?: Array<PieceView>;
    suits?: Array<string>;
    ranks?: Array<number>;
    low?: number;
    high?: number;
  }
  interface FrequencyRow {
    value: string;
    count: number;
    share: string;
  }
  interface ResultsView {
    trials: number;
    figures: Array<[string, string]>;
    notes: Array<string>;
    settling: Figure | null;
    bars: Figure | null;
    rows: Array<FrequencyRow>;
  }
  interface DrawingView {
    kind: string;
    description: Rich;
    caption: Rich | null;
    labels?: Array<Rich>;
    colours?: Array<string>;
    divisions?: number;
    ticks?: Array<number>;
    depths?: Array<number>;
    blocks?: boolean;
    diagram?: FillView;
  }
  interface Aims {
    aim: Rich | null;
    curricula: Array<[Rich, Rich]>;
    misconceptions: Array<Rich>;
    discuss: Array<Rich>;
    criteria: Array<Array<Rich>>;
  }
  interface Guidance {
    do: Rich;
    ask: Rich;
    expect: Rich;
  }
  interface Listing {
    title: Record<string, string>;
    has_families: boolean | null;
    skills: Record<string, Record<string, string>>;
  }
  interface ShownScreen {
    text: Rich;
    board: Scene | null;
    art: Array<string>;
    kind: string;
    view: Record<string, any>;
    is_done_once_seen: boolean;
    is_test: boolean;
    token: string;
    drafts: Record<string, string | null>;
    caution: string | null;
  }
  interface SummaryLine {
    number: number;
    kind: string;
    text: Rich;
    outcome: string;
    given: Array<Rich>;
    figures: Record<string, string | number | null>;
    exact?: string;
    marks?: string;
    repeats?: [number, number];
  }
  interface FormerAnswers {
    text: Rich;
    given: Array<Rich>;
  }
  interface Summary {
    name: string;
    takeaway: Rich | null;
    score: [number, number] | null;
    counts_marks: boolean;
    hides_marks: boolean;
    lines: Array<SummaryLine>;
    former: Array<FormerAnswers>;
  }
  interface Tick {
    phase: string;
    done: boolean;
    is_missed: boolean;
    is_core: boolean;
  }
  interface LessonState {
    name: string;
    owner: string;
    unreadable: Array<number>;
    is_collecting: boolean;
    title: Rich;
    steps: Array<Tick>;
    step: number;
    reach: number;
    first: number;
    is_held: boolean;
    is_young: boolean;
    screen: ShownScreen | null;
    summary: Summary | null;
    working: number | null;
    record: Record<string, any> | null;
  }
  interface Timing {
    phase: string;
    minutes: number;
    screens: Array<number>;
    guidance: Array<Guidance>;
  }
  interface KeyRow {
    answer: Rich;
    mistakes: Array<[Rich, Rich]>;
    diagram?: FillView;
    scheme?: Array<SchemeRow>;
    screen: number;
    exercise: number;
    text: Rich;
    solution: Rich | null;
  }
  interface WorkshopState {
    name: string;
    owner: string;
    unreadable: Array<number>;
    is_collecting: boolean;
    title: Rich;
    steps: Array<Tick>;
    step: number;
    reach: number;
    first: number;
    is_held: boolean;
    is_young: boolean;
    screen: ShownScreen | null;
    summary: Summary | null;
    working: number | null;
    record: Record<string, any> | null;
    link_fault: string | null;
  }
  interface Notes {
    aim: Rich | null;
    curricula: Array<[Rich, Rich]>;
    misconceptions: Array<Rich>;
    discuss: Array<Rich>;
    criteria: Array<Array<Rich>>;
    title: Rich;
    ages: [number, number] | null;
    skills: Array<Rich>;
    plan: Array<Timing>;
    core: Array<number>;
    core_minutes: number;
  }
  interface Exercise {
    rounding?: string;
    options?: Array<Rich>;
    started?: Array<Rich>;
    boxes?: number;
    tally?: string;
    lines?: number;
    reading?: Array<Rich>;
    image?: string;
    diagram?: FillView;
    hides_board?: boolean;
    drawings?: Array<DrawingView>;
    parts?: Array<PrintedPart>;
    text: Rich;
    board: Scene | null;
    diagram_in?: number;
  }
  interface Worksheet {
    title: Rich;
    items: Array<Exercise>;
  }
  interface PickedSkill {
    id: string;
    name: string;
    topic: string;
    ages: [number, number];
    exams: Array<string>;
    in_parts: boolean;
  }
  interface SampleQuestion {
    rounding?: string;
    options?: Array<Rich>;
    started?: Array<Rich>;
    boxes?: number;
    tally?: string;
    lines?: number;
    reading?: Array<Rich>;
    image?: string;
    diagram?: FillView;
    hides_board?: boolean;
    drawings?: Array<DrawingView>;
    parts?: Array<PrintedPart>;
    text: Rich;
    board: Scene | null;
    diagram_in?: number;
    skill: string;
    level: number;
  }
  interface PickerState {
    skills: Array<PickedSkill>;
    exams: Array<string>;
    sample: SampleQuestion | null;
    questions: Array<SampleQuestion>;
  }
  interface CourseState {
    lessons: Array<string>;
    titles: Record<string, Record<string, string>>;
    name: string;
    fault: string | null;
  }
  interface PrintedQuestion {
    rounding?: string;
    options?: Array<Rich>;
    started?: Array<Rich>;
    boxes?: number;
    tally?: string;
    lines?: number;
    reading?: Array<Rich>;
    image?: string;
    diagram?: FillView;
    hides_board?: boolean;
    drawings?: Array<DrawingView>;
    parts?: Array<PrintedPart>;
    text: Rich;
    board: Scene | null;
    diagram_in?: number;
    scheme: Array<SchemeRow>;
  }
  interface PrintedQuiz {
    name: string;
    seed: number;
    versions: Array<Array<PrintedQuestion>>;
  }
  interface TeacherState {
    lessons: Array<string>;
    titles: Record<string, Record<string, string>>;
    name: string;
    fault: string | null;
    notes: Notes | null;
    key: Array<KeyRow>;
    has_keys: boolean;
    practised: Array<string>;
    picker: PickerState | null;
    quiz: PrintedQuiz | null;
    making: boolean;
  }
  interface PaperState {
    lessons: Array<string>;
    titles: Record<string, Record<string, string>>;
    name: string;
    fault: string | null;
    sheet: string;
    worksheet: Worksheet | null;
    scene: Scene | null;
    layouts: Array<LayoutOption>;
    layout_id: string;
    limit: number;
  }
  interface PartForm {
    how?: string;
    options?: Array<Rich>;
    diagram?: FillView;
    labels?: Array<string>;
    divisions?: number;
    most?: number;
  }
  interface AreaView {
    zoom: number;
    seen: Array<number>;
    labels: Array<Rich>;
    counts: Array<number>;
    kept: Array<number>;
    asked: Array<number>;
    share: string;
  }
  interface DealView {
    layout: Record<string, any>;
    face: number;
    dealt: Array<number>;
    left: Array<[number, boolean]>;
    chances: Array<[number, number]>;
    can_deal: boolean;
  }
  interface SortView {
    layout: Record<string, any>;
    faces: Array<number>;
    waiting: Array<number>;
    regions: Array<Array<number>>;
    missed: [number, number] | null;
  }
  interface ChainView {
    cells: number;
    turns: number;
    moves: Array<Array<number>>;
    shares: Array<number>;
    mean: number;
    most: number;
    last: number;
  }
  interface HeatView {
    tried: Array<string>;
    scene: Scene;
    squares: Array<string>;
    rolls: Record<string, number>;
    range: Array<number>;
    left: number;
  }
  interface MysteryView {
    fair: Array<number>;
    faces: Array<number>;
    accused: boolean | null;
    cases: Array<number>;
    crooked: boolean | null;
    sixes: number;
    tail: number;
    shown: number;
  }
  interface ThresholdView {
    least: number;
    chart: Figure;
    alarm: number;
    power: number;
  }
  interface DesignerView {
    design: Design;
    task: string;
    games: Array<string>;
    starts: Array<string>;
    marks: string;
    sides: [number, number];
    numbers: Record<string, [number, number]>;
    problems: Array<DesignProblem>;
    unused: Array<[number, number]>;
    unsold: Array<number>;
    scene: Scene | null;
    seat_counts: Array<number>;
    seats: number;
    can_predict: boolean;
    guess: number | null;
    batches: Array<number>;
    is_comparing: boolean;
    report: FairnessReport | null;
    game: ChallengeView | null;
    can_undo: boolean;
    limit: number;
    sharing: Sharing;
  }
  interface ShownDesign {
    scene: Scene;
    lines: Array<string>;
    packed: string;
  }
  interface DesignFindings {
    designs: Array<ShownDesign>;
  }
  interface DuelSide {
    game: string;
    last: Array<Array<number>> | null;
    chart: Figure;
  }
  interface DuelView {
    played: number;
    next: number | null;
    sides: Array<DuelSide>;
  }
  interface ScaleEvent {
    label: Rich;
    slot: number | null;
  }
  interface ScaleView {
    events: Array<ScaleEvent>;
    missed: [Rich, string] | null;
  }
  interface PaintView {
    cells: string;
    share: string;
    faults: Array<number> | null;
  }
  interface LayersView {
    dice: Array<number>;
    cells: string;
    added: number;
    covered: number;
    bare: number;
    share: string;
  }
  interface Built {
    kind: "die" | "spinner" | "urn";
    parts: number;
    winning: number;
  }
  interface FairView {
    devices: Array<Built>;
    most: number;
    games: number;
    found: Array<number> | null;
    exact: string | null;
    verdict: string | null;
  }
  interface HerdView {
    waits: Array<number>;
    rolls: number;
    expected: Array<number>;
    centres: Record<string, number> | null;
  }
  interface PathsBar {
    paths: number;
    each: number;
    chance: number;
  }
  interface PathsView {
    dice: number;
    faces: number;
    fallen: Array<number>;
    last: Array<number> | null;
    bars: Array<PathsBar>;
    rolls: number;
    most: number;
  }
  interface RiskLaw {
    bars: Array<[number, number]>;
    beats: number;
  }
  interface RiskView {
    cells: number;
    target: number;
    mean: number;
    laws: Array<RiskLaw>;
    better: number | null;
    found: Array<number>;
  }
  interface FunnelView {
    runs: number;
    chart: Figure;
    spreads: Array<Array<number>>;
  }
  interface Run {
    faces: Array<number>;
    repeats: number;
    longest: number;
  }
  interface StreaksView {
    length: number;
    invented: Run;
    real: Run | null;
    usual: number;
    as_few: number;
    triple: number;
  }
  interface LastDraw {
    device: number;
    label: string;
    words: string;
  }
  interface BuiltView {
    name: string;
    ready: string | null;
    devices: Array<DeviceView>;
    is_event: boolean;
    question: Array<string>;
    menus: Record<string, Array<Array<ClauseMenu>>> | null;
    can_predict: boolean;
    guess: string | null;
    batches: Array<number>;
    last: Array<LastDraw>;
    last_words: string | null;
    results: ResultsView;
    note: string | null;
    has_hidden: boolean;
    is_explaining: boolean;
    why: Explanation | null;
    code: string | null;
    sharing: Sharing | null;
  }
  interface SamplerView {
    gallery: Record<string, Array<DeviceView>> | null;
    can_undo: boolean;
    limit: number;
    built: BuiltView | null;
  }
  interface DistributionView {
    batches: Array<number>;
    trials: number;
    chart: Figure;
    exact: Array<[string, string]>;
  }
  interface Sharing {
    parameter: string;
    packed: string;
    file_name: string;
    file: string | null;
  }
  interface BagsView {
    scene: Scene;
    dice: Array<[number, string | null]>;
    total: number;
    best: boolean;
  }
  interface BeamView {
    which: number;
    tenths: number;
    found: Array<number>;
    labels: Array<Rich>;
    weights: Array<number>;
    lean: number;
    mean: string | null;
    spread: number;
  }
  interface Draft {
    text: string;
    lang: string;
    question: string;
    tab: string;
    time: number;
  }
  interface ChallengeView {
    table: PlayState;
  }
  interface ChoiceView {
    tries: number;
    solved: boolean;
    feedback: Rich | null;
    hint: Rich | null;
    solution: Rich | null;
    onward: string | null;
    options: Array<Rich>;
    marks: Array<string | null>;
  }
  interface ExampleView {
    steps: Array<Rich>;
    left: number;
    diagram: FillView | null;
  }
  interface ExhibitView {
    prose?: Rich;
    image?: string;
    figure?: Figure;
    widget?: string;
  }
  interface StageView {
    chance: boolean;
    guess: string | null;
  }
  interface Estimate {
    trials: number;
    found: Array<string | null>;
  }
  interface PooledFindings {
    each: Figure | null;
    together: Figure | null;
    by_hand: Estimate;
    simulated: Estimate;
    exact: string | null;
  }
  interface PooledTrials {
    ready?: string | null;
    lines: Array<string>;
    devices: Array<DeviceView>;
    charts: Array<[string, Figure]>;
    figures: Array<[string, string]>;
    notes: Array<string>;
  }
  interface FillCell {
    text: string;
    state: string;
  }
  interface Branch {
    label: Rich;
    cell: number;
    parent: number | null;
  }
  interface FillView {
    cells?: Array<FillCell>;
    hint?: Rich | null;
    corner?: Rich | null;
    columns?: Array<Rich>;
    rows?: Array<Rich>;
    bars?: Array<[number, number]>;
    branches?: Array<Branch>;
    root?: string | null;
    sets?: Array<Rich>;
  }
  interface QuestionFrame {
    way_back: string | null;
    onward: string | null;
  }
  interface GeneratedView {
    tries: number;
    solved: boolean;
    feedback: Rich | null;
    hint: Rich | null;
    solution: Rich | null;
    onward: string | null;
    started: Array<Rich>;
    rounding: string;
    typed: string;
    diagram: FillView | null;
    seed: number;
    misconception: Rich | null;
    drawings: Array<DrawingView>;
    frame: QuestionFrame & Partial<PracticeFrame>;
  }
  interface PrintedPart {
    kind: string;
    letter: string;
    text: Rich;
    marks: number;
    form: PartForm;
  }
  interface SchemeRow {
    letter: string;
    marks: number;
    answer: Rich;
    drawing: DrawingView | null;
    steps: Rich | null;
    notes: Array<string>;
    mistakes: Array<[Rich, Rich]>;
  }
  interface Key {
    answer: Rich;
    mistakes: Array<[Rich, Rich]>;
    diagram?: FillView;
    scheme?: Array<SchemeRow>;
  }
  interface Blank {
    rounding?: string;
    options?: Array<Rich>;
    started?: Array<Rich>;
    boxes?: number;
    tally?: string;
    lines?: number;
    reading?: Array<Rich>;
    image?: string;
    diagram?: FillView;
    hides_board?: boolean;
    drawings?: Array<DrawingView>;
    parts?: Array<PrintedPart>;
  }
  interface NumericView {
    tries: number;
    solved: boolean;
    feedback: Rich | null;
    hint: Rich | null;
    solution: Rich | null;
    onward: string | null;
    started: Array<Rich>;
    rounding: string;
    typed: string;
    diagram: FillView | null;
  }
  interface PartView {
    kind: string;
    letter: string;
    text: Rich;
    marks: number;
    form: PartForm;
    state: "waiting" | "open" | "closed";
    out_of: number;
    earned: number | null;
    typed: string;
    tries: number;
    solved: boolean;
    feedback: Rich | null;
    misconception: Rich | null;
    wrong_boxes: Array<number>;
    caution: string | null;
    follows: string | null;
    hint: Rich | null;
    solution: Rich | null;
    solved_drawing: DrawingView | null;
  }
  interface PartsView {
    frame: QuestionFrame & Partial<PracticeFrame>;
    seed: number;
    drawings: Array<DrawingView>;
    parts: Array<PartView>;
    is_test: boolean;
    score: [number, number] | null;
  }
  interface Drawn {
    name: Rich;
    look: string;
  }
  interface PlayView {
    chance: boolean;
    guess: string | null;
    device: string;
    drawn: Array<Drawn> | null;
    trials: number;
    hand: Array<number>;
    last: Array<number>;
    group: number;
    mean: string | null;
  }
  interface SkillRow {
    id: string;
    name: Rich;
    earned: number;
    most: number;
    has_it: boolean;
    is_exam: boolean;
  }
  interface PracticeFrame {
    way_back: string | null;
    onward: string | null;
    skill: SkillRow;
    level: number;
    is_review: boolean;
    just_got_it: boolean;
    watch_for: Array<Rich>;
  }
  interface TopicRow {
    lesson: string;
    title: Rich;
    skills: Array<SkillRow>;
  }
  interface SkillsView {
    topics: Array<TopicRow>;
    watch_for: Array<Rich>;
    carry_on: SkillRow | null;
  }
  interface PracticeReport {
    name: Rich;
    tried: number;
    have_it: number;
  }
  interface PredictView {
    chance: boolean;
    guess: string | null;
    top: number;
    locked: number | null;
  }
  interface QuestionView {
    tries: number;
    solved: boolean;
    feedback: Rich | null;
    hint: Rich | null;
    solution: Rich | null;
    onward: string | null;
  }
  interface Counts {
    hits: number;
    bars: Array<[string, number]>;
    low: number;
    high: number;
  }
  interface SimulateView {
    chance: boolean;
    guess: string | null;
    counts: Counts | null;
    batches: Array<number>;
    trials: number;
    found: Array<string | null>;
    exact: string | null;
    chart: Figure;
  }
  interface WrittenView {
    text: string;
    most: number;
    model: Rich | null;
    mark: "good" | "nearly" | "not_yet" | null;
  }
  interface WrittenFindings {
    sent: number;
    picked: Array<string>;
    model: Rich | null;
  }
  interface WrongAnswer {
    cell?: Rich;
    given: Rich;
    pupils: number;
    why: Rich | null;
  }
  interface QuestionFindings {
    right: number | null;
    tried: number;
    wrong: Array<WrongAnswer>;
    has_answer: boolean;
    answer: Rich | null;
    boxes: Array<[Rich, Rich]>;
  }
  interface KeptActivity {
    name: string;
    title: Record<string, string>;
    is_game: boolean;
    made: number;
    is_copy: boolean;
    address: string;
    room: string;
    room_name: string;
    outline: string;
    out_of: number | null;
  }
  interface Listed {
    id: string;
    name: string;
  }
  interface ClassRow {
    id: string;
    name: string;
    pupils: number;
  }
  interface ShortMark {
    score: number;
    out_of: number | null;
    time: number;
  }
  interface MarkCell {
    state: "marked" | "missing" | "awaited" | "absent" | "unmatched" | "unread" | "not_set";
    score: number | null;
    out_of: number | null;
    is_whole: boolean;
    is_late: boolean;
    is_outdated: boolean;
    level: string;
    is_early: boolean;
  }
  interface MarkColumn {
    id: string;
    title: string;
    made: number;
    due: string;
    is_room: boolean;
    is_percent: boolean;
    out_of: number | null;
    copied: string;
  }
  interface Overall {
    average: number | null;
    shares: Array<number>;
    trend: "up" | "down" | "steady" | null;
  }
  interface MarkRow {
    id: string;
    name: string;
    average: number | null;
    shares: Array<number>;
    trend: "up" | "down" | "steady" | null;
    cells: Array<MarkCell>;
  }
  interface Markbook {
    columns: Array<MarkColumn>;
    rows: Array<MarkRow>;
    missing: string;
  }
  interface ClassState {
    id: string;
    name: string;
    tab: "marks" | "skills" | "register";
    pupils: Array<Listed>;
    has_register: boolean;
    markbook: Markbook | null;
    skills: ClassSkills | null;
  }
  interface PupilMark {
    state: "marked" | "missing" | "awaited" | "absent" | "unmatched" | "unread" | "not_set";
    score: number | null;
    out_of: number | null;
    is_whole: boolean;
    is_late: boolean;
    is_outdated: boolean;
    level: string;
    is_early: boolean;
    activity: string;
    title: string;
    made: number;
    due: string;
  }
  interface PupilSkill {
    right: number;
    out_of: number;
    grade: string;
    name: Rich;
  }
  interface Signer {
    signer: string;
    name: string;
    count: number;
    latest: number;
  }
  interface PupilPageState {
    id: string;
    name: string;
    average: number | null;
    shares: Array<number>;
    trend: "up" | "down" | "steady" | null;
    own_name: string;
    class_id: string;
    class_name: string;
    marks: Array<PupilMark>;
    skills: Array<PupilSkill>;
    persisting: Array<Rich>;
    signers: Array<Signer>;
  }
  interface ReadName {
    name: string;
    was: string | null;
  }
  interface RegisterPreview {
    names: Array<ReadName>;
    left_out: Array<string>;
    columns: Array<string>;
    chosen: Array<number>;
    groups: Array<string>;
    group: string;
    is_sure: boolean;
    others: Array<string>;
  }
  interface DoubtRow {
    signer: string;
    activity: string;
    name: string;
    title: string;
    reason: string;
    suggested: Array<string>;
    mark: ShortMark;
    held: Record<string, ShortMark>;
    classes: Array<string>;
  }
  interface ClassesState {
    classes: Array<ClassRow>;
    everyone: Record<string, Array<Listed>>;
    shown: ClassState | null;
    pupil: PupilPageState | null;
    preview: RegisterPreview | null;
    doubts: Array<DoubtRow>;
    doubt_count: number;
    clear_count: number;
    undo: string | null;
  }
  interface KeptMark {
    score: number;
    out_of: number | null;
    is_whole: boolean;
    outline: string;
    answers: string;
    is_outdated: boolean;
  }
  interface KeptWork {
    score: number;
    out_of: number | null;
    is_whole: boolean;
    outline: string;
    answers: string;
    is_outdated: boolean;
    signer: string;
    name: string;
    sitting: string;
    progress: number;
    time: number;
    received: number;
    site: string;
    details: string;
  }
  interface UnreadWork {
    signer: string;
    name: string;
    text: string;
  }
  interface GridColumn {
    phase: string;
    text: Rich;
  }
  interface GridRow {
    id: number;
    name: string;
    at: number | null;
    idle: number;
    is_absent: boolean;
    cells: Array<string>;
  }
  interface Grid {
    screens: Array<GridColumn>;
    pupils: Array<GridRow>;
  }
  interface TypedTry {
    given: Rich;
    right: boolean;
    helped: boolean;
    misconception: Rich | null;
  }
  interface AskedRow {
    screen: number;
    text: Rich;
    outcome: string;
    tries: Array<TypedTry>;
    answer: Rich | null;
    written: string;
    prediction: Rich | null;
    lines: Array<string>;
    board: Scene | null;
  }
  interface PupilWork {
    name: string;
    asked: Array<AskedRow>;
    later: Array<AskedRow> | null;
  }
  interface WrittenAnswer {
    pupil: number;
    name: string;
    text: string;
    mark: "good" | "nearly" | "not_yet" | null;
    picked: boolean;
  }
  interface WrittenDraft {
    pupil: number;
    name: string;
    text: string;
  }
  interface WrittenQuestion {
    screen: number;
    text: Rich;
    model: Rich;
    answers: Array<WrittenAnswer>;
    drafts: Array<WrittenDraft>;
  }
  interface SkillCell {
    right: number;
    out_of: number;
    grade: string;
  }
  interface SkillsRow {
    name: string;
    cells: Array<SkillCell | null>;
  }
  interface Persisting {
    name: Rich;
    pupils: Array<string>;
  }
  interface NextStep {
    action: string;
    id: string;
    skill: Rich;
    tried: number;
    pupils: Array<string>;
  }
  interface ClassSkills {
    skills: Array<Rich>;
    pupils: Array<SkillsRow>;
    persisting: Array<Persisting>;
    next: Array<NextStep>;
  }
  interface PrivateViewState {
    tab: "grid" | "written" | "skills";
    has_lesson: boolean;
    grid: Grid | null;
    pupil: PupilWork | null;
    written: Array<WrittenQuestion> | null;
    skills: ClassSkills | null;
  }
  interface Link {
    pupil: string;
    is_chosen: boolean;
  }
  interface CostliestRoll {
    about: string;
    choice: CostlyChoice;
  }
  interface ClassReview {
    progress?: number;
    chart?: Figure;
    verdict?: string;
    costliest?: CostliestRoll | null;
  }
  interface Named {
    name: string;
  }
  interface Sheet {
    game: string;
    layout: Record<string, any>;
    seat: number;
    board: any;
    dice: Array<number>;
    dice_count: number;
    legal: Array<string>;
    marked?: Array<string>;
    badges?: Record<string, string>;
    players: Array<Named>;
  }
  interface GameReport {
    scores: Figure;
    spread: Figure;
    sheet: Sheet | null;
    review: ClassReview | null;
  }
  interface ScreenCount {
    phase: string;
    text: Rich | null;
    pupils: number;
  }
  interface OfScreen {
    screen: number;
    text: Rich;
  }
  interface Pooled {
    screen: number;
    text: Rich;
    each: Figure | null;
    together: Figure | null;
    by_hand: Estimate;
    simulated: Estimate;
    exact: string | null;
  }
  interface PooledScreen {
    screen: number;
    text: Rich;
    ready?: string | null;
    lines: Array<string>;
    devices: Array<DeviceView>;
    charts: Array<[string, Figure]>;
    figures: Array<[string, string]>;
    notes: Array<string>;
  }
  interface DesignsReport {
    screen: number;
    text: Rich;
    designs: Array<ShownDesign>;
  }
  interface QuestionReport {
    screen: number;
    text: Rich;
    right: number | null;
    tried: number;
    wrong: Array<WrongAnswer>;
    has_answer: boolean;
    answer: Rich | null;
    boxes: Array<[Rich, Rich]>;
  }
  interface WrittenReport {
    screen: number;
    text: Rich;
    sent: number;
    picked: Array<string>;
    model: Rich | null;
  }
  interface LessonReport {
    revealed: number | null;
    absent: Array<number>;
    written: Array<WrittenReport>;
    practice: Array<PracticeReport> | null;
    hold: [number, number] | null;
    released: boolean | null;
    title: Rich;
    places: Record<string, number>;
    screens: Array<ScreenCount>;
    pooled: Array<Pooled | PooledScreen>;
    designs: Array<DesignsReport>;
    questions: Array<QuestionReport>;
    damaged: Array<number>;
  }
  interface SeatState {
    game: string;
    layout: Record<string, any>;
    seat: number;
    board: any;
    dice: Array<number>;
    dice_count: number;
    legal: Array<string>;
    marked?: Array<string>;
    badges?: Record<string, string>;
    players: Array<Player>;
    result: Result | null;
    part: string;
    id: string;
    at: string;
    together: boolean;
    prompt: string;
    won: string | null;
    can_roll: boolean;
    can_undo: boolean;
    rolls: number;
    log: Array<[number | null, string]>;
    charts: Charts;
    can_hint: boolean | null;
    odds: Array<Odds> | null;
    why: Why | null;
    hint: Hint | null;
    review: ReviewState | null;
    choice: CostlyChoice | null;
    rolled_for_you: boolean;
    timer: [number, number] | null;
  }
  interface KeptSeat {
    token: string;
    invitation: string;
  }
  interface OwnSeat {
    token: string;
    invitation: string;
    room: number;
  }
  interface KnownClass {
    room: number;
    name: string;
    own: string | null;
    others: Array<string>;
  }
  interface SeatRequest {
    pupil: number;
    name: string;
  }
  interface PupilState {
    view: string;
    demo: boolean;
    pupil: number | null;
    nickname: string | null;
    paused: boolean;
    turned_out: boolean;
    is_room_closed: boolean;
    class_name: string | null;
    seat_kept: OwnSeat | null;
    classes: Array<KnownClass>;
    asking: string | null;
  }
  interface About {
    id: number;
    code: string;
    name: string;
    opened: number;
    pupils: number;
  }
  interface IdleRoom {
    id: number;
    code: string;
    name: string;
    opened: number;
    pupils: number;
    used: number;
    erased: number | null;
  }
  interface Invitation {
    code: string;
    addresses: Array<string>;
    address_index: number;
    link: string;
    qr: Array<string>;
  }
  interface Switches {
    game: number;
    lesson: string;
    locked: boolean;
    paused: boolean;
    auto: boolean;
    timer: number;
    hidden: boolean;
    left: boolean;
  }
  interface Done {
    name: string;
    game: number;
    started: number | null;
    tables: number;
  }
  interface Shown {
    name: string;
    game: number;
    started: number | null;
    tables: number;
    live: boolean;
  }
  interface Starting {
    name: string;
    fault: string | null;
  }
  interface Placing {
    thinking: boolean;
    score: number | null;
    rank: number | null;
    has_won: boolean;
    table: number | null;
  }
  interface PupilRow {
    thinking: boolean;
    score: number | null;
    rank: number | null;
    has_won: boolean;
    table: number | null;
    id: number;
    name: string;
    here: boolean;
    free: boolean;
  }
  interface GameShown {
    scores: Figure;
    spread: Figure;
    sheet: Sheet | null;
    review: ClassReview | null;
    shared: boolean;
    scene: Scene;
    rolls: number;
    turn: number;
    tables: number;
    playing: number;
    timer: number | null;
    winners: Array<string>;
  }
  interface GuideReport {
    kind: "guide";
    game: string;
    finished: number;
    pupils: number;
  }
  interface SchoolState {
    demo: boolean;
    is_sample: boolean;
    rooms: Array<About>;
    idle: Array<IdleRoom>;
    faults: Array<string>;
    damaged: number;
    room: number | null;
  }
  interface PupilShift {
    id: number;
    name: string;
    by: number;
  }
  interface DashboardState {
    demo: boolean;
    is_sample: boolean;
    rooms: Array<About>;
    idle: Array<IdleRoom>;
    faults: Array<string>;
    damaged: number;
    room: number | null;
    about: About;
    kept_until: number | null;
    join: Invitation;
    reachable: boolean;
    settings: Switches;
    shifts: Array<PupilShift>;
    layouts: Record<string, Array<LayoutOption>>;
    limit: number;
    lessons: Array<string>;
    practised: Array<string>;
    picker: PickerState | null;
    titles: Record<string, Record<string, string>>;
    private_view: PrivateViewState | null;
    starting: Starting | null;
    guides: Array<string>;
    interlude: GuideReport | null;
    history: Array<Done>;
    shown: Shown | null;
    playing: boolean;
    pupils: Array<PupilRow>;
    requests: Array<SeatRequest>;
    focus: number | null;
    game: GameShown | null;
    lesson: LessonReport | null;
    lesson_fault: string | null;
  }
  interface AssignmentOptions {
    lang: string;
    code: string;
    classes: Array<string>;
    due: string;
    send_to: string;
  }
  interface Assigned {
    hand_in: string | null;
    progress: number;
    is_whole: boolean;
    signed: string;
    sitting: string;
    pupil_key: string;
    kept_as: string;
    due: string;
    send_to: string;
    has_lost_work: boolean;
  }
  interface KeptGame {
    version: number;
    work: Array<any>;
    progress: number;
    time: number;
  }
  interface PlatformReport {
    score: number;
    is_whole: boolean;
    saved: string | null;
    is_shortened: boolean;
    parts: Array<string>;
    has_lost_work: boolean;
  }
  interface AssignmentRow {
    id: string;
    title: string;
    classes: Array<string>;
    room_name: string;
    made: number;
    due: string;
    count: number;
  }
  interface HandInRow {
    id: number;
    name: string;
    is_whole: boolean;
    is_late: boolean;
    result: string;
    rank: number | null;
    later: string | null;
  }
  interface AssignmentLink {
    link: string;
    marks_link: string | null;
    is_test: boolean;
    qr: Array<string>;
    code: string;
    lang: string;
    board: string | null;
    send_to: string;
    other_links: Record<string, string>;
  }
  interface ShownAssignment {
    id: string;
    title: string;
    classes: Array<string>;
    room_name: string;
    made: number;
    due: string;
    count: number;
    sent: AssignmentLink | null;
    of_class: string | null;
  }
  interface ResultsState {
    shown: ShownAssignment | null;
    private_view: PrivateViewState | null;
    cautions: Array<string>;
    headline: string | null;
    pupils: Array<HandInRow>;
    focus: number | null;
    game: GameReport | null;
    lesson: LessonReport | null;
  }
  interface OtherGo {
    score: number;
    out_of: number | null;
    time: number;
    id: string;
  }
  interface OpenWork {
    activity: string;
    pupil: string;
    signer: string;
    name: string;
    title: string;
    result: string;
    is_whole: boolean;
    others: Array<OtherGo>;
    typed: PupilWork | null;
    sheet: Sheet | null;
  }
  interface ScreenToSet {
    id: string;
    phase: string;
    text: Rich;
    is_core: boolean;
  }
  interface LessonScreens {
    lesson: string;
    screens: Array<ScreenToSet>;
  }
  interface Correction {
    title: string;
    name: string;
    before: number;
    score: number;
    out_of: number | null;
  }
  interface AssignmentsState {
    shown: ShownAssignment | null;
    private_view: PrivateViewState | null;
    cautions: Array<string>;
    headline: string | null;
    pupils: Array<HandInRow>;
    focus: number | null;
    game: GameReport | null;
    lesson: LessonReport | null;
    is_sample: boolean;
    sample_lesson: string | null;
    is_unsaved: boolean;
    wanted: string | null;
    working: number | null;
    has_moved_earlier: boolean;
    unchecked: number;
    assignments: Array<AssignmentRow>;
    register: ClassesState;
    work: OpenWork | null;
    lessons: Array<string>;
    practised: Array<string>;
    picker: PickerState | null;
    screens: LessonScreens | null;
    layouts: Record<string, Array<LayoutOption>>;
    limits: Record<string, number>;
    receipt: Array<string>;
    arrived: Array<string>;
    skipped: Array<string>;
    unclassed: Array<Listed>;
    corrections: Array<Correction>;
    hidden: boolean;
  }
  interface EarlierAssignment {
    address: string;
    label: string;
    made: number;
    hand_ins: Array<string>;
    verdicts?: Record<string, Record<string, any>>;
    released?: boolean;
  }
  interface PageMessages {
    hello: { lang: string };
    ping: {  };
  }
  interface CoachedPageMessages {
    choice: { index: number | null };
    hello: { lang: string };
    hint: {  };
    move: { at: string; action: string };
    odds: { on: boolean };
    ping: {  };
    review: { seat?: number | null };
    roll: { at: string; typed?: string | null };
    stop_review: {  };
    undo: { at: string };
    why: { event: string | null };
  }
  interface GuidedPageMessages {
    again: { same_dice: boolean };
    choice: { index: number | null };
    download: {  };
    guide: {  };
    hello: { lang: string };
    hint: {  };
    layout: { data: string };
    leave_guide: {  };
    look: { seat: number };
    move: { at: string; action: string };
    new: { players: Array<Seated>; layout: string; code: string; real_dice: boolean };
    odds: { on: boolean };
    open: { data: string };
    ping: {  };
    real_dice: { on: boolean };
    rename: { seat: number; name: string };
    replay: { moves: number | null };
    resume: { save: Record<string, any>; id?: string; real_dice?: boolean; script?: Array<string>; stopped?: boolean };
    retype: { at: string };
    review: { seat?: number | null };
    roll: { at: string; typed?: string | null };
    step: { at: string };
    stop: { on: boolean };
    stop_review: {  };
    undo: { at: string };
    why: { event: string | null };
  }
  interface LabPageMessages {
    clear: {  };
    game: { game: string };
    hello: { lang: string };
    ping: {  };
    resume: { game: string; found: Compared | null };
    run: { settings: Record<string, number>; rival: "rookie" | "greedy" | "random"; count: number };
    stop: {  };
  }
  interface MatchPageMessages {
    hello: { lang: string };
    move: { at: string; action: string };
    ping: {  };
    roll: { at: string; typed?: string | null };
    undo: { at: string };
  }
  interface PlayPageMessages {
    again: { same_dice: boolean };
    choice: { index: number | null };
    download: {  };
    hello: { lang: string };
    hint: {  };
    layout: { data: string };
    look: { seat: number };
    move: { at: string; action: string };
    new: { players: Array<Seated>; layout: string; code: string; real_dice: boolean };
    odds: { on: boolean };
    open: { data: string };
    ping: {  };
    real_dice: { on: boolean };
    rename: { seat: number; name: string };
    replay: { moves: number | null };
    resume: { save: Record<string, any>; id?: string; real_dice?: boolean; script?: Array<string>; stopped?: boolean };
    retype: { at: string };
    review: { seat?: number | null };
    roll: { at: string; typed?: string | null };
    step: { at: string };
    stop: { on: boolean };
    stop_review: {  };
    undo: { at: string };
    why: { event: string | null };
  }
  interface ProjectorPageMessages {
    hello: { lang: string };
    layout: { data: string };
    new: { game: string; layout: string; code?: string };
    ping: {  };
    resume: { layout: Record<string, any>; code: string; rolls: number; turned: Array<number>; sold_at?: Array<number> };
    roll: { rolls: number };
    sell: { card: number };
    unsell: { card: number };
  }
  interface LessonPageMessages {
    act: { step: number; verb: string; args: Record<string, any>; token?: string | null; tab?: string };
    draft: { step: number; token: string; box: string; text: string; tab: string };
    go: { step: number; owner?: string | null };
    hello: { lang: string };
    ping: {  };
    stop_work: {  };
  }
  interface SoloLessonPageMessages {
    act: { step: number; verb: string; args: Record<string, any>; token?: string | null; tab?: string };
    draft: { step: number; token: string; box: string; text: string; tab: string };
    go: { step: number; owner?: string | null };
    hello: { lang: string };
    merge: { record: any };
    name: { name: string };
    ping: {  };
    restart: {  };
    resume: { record: any };
    stop_work: {  };
    summary: {  };
  }
  interface SetPageMessages {
    act: { step: number; verb: string; args: Record<string, any>; token?: string | null; tab?: string };
    draft: { step: number; token: string; box: string; text: string; tab: string };
    go: { step: number; owner?: string | null };
    hello: { lang: string };
    merge: { record: any };
    name: { name: string };
    ping: {  };
    restart: {  };
    resume: { record: any };
    stop_work: {  };
    summary: {  };
  }
  interface SkillPickerMessages {
    skills_add: { skill: string; level: number; count: number };
    skills_choose: { skills: Array<string>; levels: Array<number> };
    skills_for_exam: { lessons: Array<string> };
    skills_level: { place: number; level: number };
    skills_move: { place: number; to: number };
    skills_open: { on: boolean };
    skills_remove: { place: number };
    skills_sample: { skill: string | null; level?: number };
    skills_shift: { by: -1 | 1 };
    skills_swap: { place: number; among: Array<string> };
  }
  interface CoursePageMessages {
    hello: { lang: string };
    lesson: { name: string };
    ping: {  };
  }
  interface TeacherPageMessages {
    hello: { lang: string; secret?: string };
    lesson: { name: string };
    ping: {  };
    quiz: { kind: "practice" | "ticket" | "homework" | "test"; lessons: Array<string>; questions: number; versions: number; seed: number | null };
  }
  interface PaperPageMessages {
    hello: { lang: string };
    layout: { data: string };
    lesson: { name: string };
    ping: {  };
    sheet: { sheet: string; layout?: string };
  }
  interface WorkshopChoiceMessages {
    experiment_file: { data: string };
    workshop_link: { text: string };
  }
  interface WorkshopPageMessages {
    act: { step: number; verb: string; args: Record<string, any>; token?: string | null; tab?: string };
    draft: { step: number; token: string; box: string; text: string; tab: string };
    go: { step: number; owner?: string | null };
    hello: { lang: string };
    merge: { record: any };
    name: { name: string };
    ping: {  };
    restart: {  };
    resume: { record: any };
    stop_work: {  };
    summary: {  };
  }
  interface AreaMessages {
    zoom: { zoom: number };
  }
  interface DealMessages {
    again: {  };
    deal: {  };
  }
  interface SortMessages {
    place: { card: number; region: number };
  }
  interface ChainMessages {
    set: { cells: number; turns: number };
  }
  interface HeatMessages {
    try: { square: string };
  }
  interface MysteryMessages {
    judge: { accused: boolean };
    roll: {  };
  }
  interface ThresholdMessages {
    set: { least: number };
  }
  interface DesignerMessages {
    again: {  };
    begin: { game: string; layout: string };
    card: { card: number; place: number; value: number };
    copy_card: { card: number };
    crop: { crop: number; name: string };
    name: { name: string };
    number: { key: string; value: number };
    open: { file: string };
    paint: { cells: Array<Array<number>>; mark: string };
    play: { action: "move" | "roll" | "undo" | "step"; args: Record<string, any> };
    predict: { seat: number };
    remove_card: { card: number };
    resize: { width?: number | null; height?: number | null };
    seats: { seats: number };
    stop_comparing: {  };
    test: { count: number };
    undo: {  };
  }
  interface DesignerEditorMessages {
    begin: { game: string; layout: string };
    card: { card: number; place: number; value: number };
    copy_card: { card: number };
    crop: { crop: number; name: string };
    name: { name: string };
    number: { key: string; value: number };
    open: { file: string };
    paint: { cells: Array<Array<number>>; mark: string };
    remove_card: { card: number };
    resize: { width?: number | null; height?: number | null };
    undo: {  };
  }
  interface TableMessages {
    fill: { cell: number; text: string };
  }
  interface SumsMessages {
    fill: { cell: number; text: string };
  }
  interface TreeMessages {
    fill: { cell: number; text: string };
  }
  interface VennMessages {
    fill: { cell: number; text: string };
  }
  interface DuelMessages {
    again: {  };
    run: {  };
  }
  interface ScaleMessages {
    place: { event: number; slot: number };
  }
  interface PaintMessages {
    check: {  };
    paint: { cell: number; on: boolean };
  }
  interface LayersMessages {
    toggle: { die: number };
  }
  interface FairMessages {
    build: { player: number; kind: "die" | "spinner" | "urn"; parts: number; winning: number };
    run: { games: number };
  }
  interface HerdMessages {
    again: {  };
    roll: { to_the_end?: boolean };
  }
  interface PathsMessages {
    drop: { rolls: number };
    look: {  };
    set: { dice: number; faces: number };
  }
  interface RiskMessages {
    set: { target: number };
  }
  interface FunnelMessages {
    run: { runs: number };
  }
  interface StreaksMessages {
    again: {  };
    invent: { face: number };
    roll: {  };
  }
  interface SamplerMessages {
    add_clause: { role: "question" | "given" | "until" };
    add_device: { kind: "die" | "coin" | "spinner" | "bag" | "deck" | "number" };
    add_piece: { device: number };
    ask: { is_event: boolean };
    cards: { device: number; which: string | number };
    choose: { role: "question" | "given" | "until"; clause: number; key: string; value: string | number | boolean };
    clear: {  };
    draws: { device: number; draws: number };
    edge: { device: number; piece: number; turn: number };
    end: { device: number; end: "low" | "high"; value: number };
    explain: { on: boolean };
    fill: { role: "question" | "given" | "until"; clause: number; key: "label" | "number"; text: string };
    label: { device: number; piece: number; text: string };
    name: { name: string };
    new: { kind: "die" | "coin" | "spinner" | "bag" | "deck" | "number" };
    open: { file: string };
    predict: { text: string };
    ready: { id: string };
    remove_clause: { role: "question" | "given" | "until"; clause: number };
    remove_device: { device: number };
    remove_piece: { device: number; piece: number };
    run: { trials: number };
    switch: { device: number; name: "replace" | "hidden"; on: boolean };
    undo: {  };
    weigh: { device: number; piece: number; weight: number };
  }
  interface SamplerEditorMessages {
    add_clause: { role: "question" | "given" | "until" };
    add_device: { kind: "die" | "coin" | "spinner" | "bag" | "deck" | "number" };
    add_piece: { device: number };
    ask: { is_event: boolean };
    cards: { device: number; which: string | number };
    choose: { role: "question" | "given" | "until"; clause: number; key: string; value: string | number | boolean };
    draws: { device: number; draws: number };
    edge: { device: number; piece: number; turn: number };
    end: { device: number; end: "low" | "high"; value: number };
    fill: { role: "question" | "given" | "until"; clause: number; key: "label" | "number"; text: string };
    label: { device: number; piece: number; text: string };
    name: { name: string };
    new: { kind: "die" | "coin" | "spinner" | "bag" | "deck" | "number" };
    open: { file: string };
    ready: { id: string };
    remove_clause: { role: "question" | "given" | "until"; clause: number };
    remove_device: { device: number };
    remove_piece: { device: number; piece: number };
    switch: { device: number; name: "replace" | "hidden"; on: boolean };
    undo: {  };
    weigh: { device: number; piece: number; weight: number };
  }
  interface DistributionMessages {
    run: { trials: number };
  }
  interface ToolMessages {
    undo: {  };
  }
  interface BagsMessages {
    place: { die: number; letter: string };
  }
  interface BeamMessages {
    set: { which: number; tenths: number };
  }
  interface ChallengeMessages {
    again: {  };
    play: { action: "move" | "roll" | "undo" | "step"; args: Record<string, any> };
  }
  interface ChoiceMessages {
    another: {  };
    answer: { option: number };
    help: { level: number };
  }
  interface ExampleMessages {
    uncover: { steps: number };
  }
  interface FillMessages {
    fill: { cell: number; text: string };
  }
  interface DrillMessages {
    answer: { text: string };
    help: { level: number };
  }
  interface RepeatMessages {
    another: {  };
    answer: { text: string };
    back: {  };
    help: { level: number };
  }
  interface NumericMessages {
    another: {  };
    answer: { text: string };
    help: { level: number };
  }
  interface InPartsMessages {
    another: {  };
    answer: { part: number; text: string };
    back: {  };
    help: { part: number; level: number };
  }
  interface InPartsTestMessages {
    another: {  };
    answer: { part: number; text: string };
    back: {  };
    help: { part: number; level: number };
  }
  interface InPartsMarkedMessages {
    another: {  };
    answer: { part: number; text: string };
    back: {  };
    help: { part: number; level: number };
  }
  interface PlayMessages {
    roll: {  };
  }
  interface AskingMessages {
    another: {  };
    answer: { text: string };
    back: {  };
    help: { level: number };
  }
  interface SkillListMessages {
    choose: { skill: string };
  }
  interface PredictMessages {
    lock: { hundredths: number };
  }
  interface QuestionMessages {
    another: {  };
    help: { level: number };
  }
  interface QuizQuestionMessages {
    answer: { text: string };
    help: { level: number };
  }
  interface LessonQuestionMessages {
    answer: { text: string };
    help: { level: number };
  }
  interface SimulateMessages {
    run: { trials: number };
  }
  interface TestQuestionMessages {
    answer: { text: string };
    help: { level: number };
  }
  interface _MarkedTestQuestionMessages {
    answer: { text: string };
    help: { level: number };
  }
  interface WrittenMessages {
    send: { text: string };
  }
  interface ClassPagesMessages {
    class_tab: { tab: "marks" | "skills" | "register" };
    discard: { signer: string; activity: string };
    erase_class: { id: string };
    erase_pupil: { pupil: string };
    export_class_skills: { id: string; kind: string };
    export_markbook: { id: string };
    give: { signer: string; activity: string; pupil?: string; new_in?: string };
    keep_class: { name: string };
    match: { signer: string; activity: string; pupil?: string; new_in?: string };
    match_clear: {  };
    merge_pupil: { pupil: string; into: string };
    move_pupil: { pupil: string; to: string };
    read_register: { text?: string; data?: string | null };
    register_choice: { columns: Array<number>; group: string };
    rename_class: { id: string; name: string };
    rename_pupil: { pupil: string; name: string };
    split: { signer: string; of: string; pupil?: string; new_in?: string };
    undo: {  };
  }
  interface PrivateViewMessages {
    export_skills: { kind: string };
    mark: { pupil: number; screen: number; mark: "good" | "nearly" | "not_yet" | null };
    pick: { pupil: number; screen: number; on: boolean };
    private_view: { tab: "grid" | "written" | "skills" | null; pupil?: number | null };
  }
  interface DashboardPageMessages {
    address: { address_index: number };
    cancel_lesson: {  };
    delete: { room?: number | null };
    delete_damaged: {  };
    end_interlude: {  };
    export: { kind: string; game?: number | null; lesson?: string | null; table?: number };
    export_room: { room: number };
    focus: { pupil: number | null };
    free: { pupil: number };
    free_all: {  };
    guide: { game: string };
    hello: { lang: string; room?: number | null };
    hold: { first: number | null; last: number | null };
    keep: { room: number; for_the_year: boolean };
    layout: { data: string; game: string };
    lesson: { name: string };
    lessons: {  };
    let_in: { pupils: Array<number>; is_let_in?: boolean };
    new_code: {  };
    open: {  };
    ping: {  };
    play_out: {  };
    put_back: { game?: number | null; lesson?: string | null };
    release: {  };
    remove: { pupil: number };
    remove_sample: {  };
    rename: { pupil: number; name: string };
    reveal: { screen: number | null };
    review: {  };
    roll: { rolls: number };
    room: { room: number };
    room_name: { name: string };
    sample: {  };
    set: { kind: "practice" | "ticket" | "homework" | "test"; lessons: Array<string>; questions: number };
    set_hard_skills: {  };
    shift: { pupil: number; by: -1 | 0 | 1 };
    show: { game?: number | null; lesson?: string | null };
    stand_in: { pupil: number };
    start: { game: string; layout?: string; size?: number };
    switch: { name: "locked" | "paused" | "auto" | "hidden"; on: boolean };
    timer: { seconds: number };
    told: { rooms: Array<number> };
  }
  interface RoomGuidedPageMessages {
    again: { same_dice: boolean };
    choice: { index: number | null };
    download: {  };
    guide: {  };
    hello: { lang: string };
    hint: {  };
    layout: { data: string };
    leave_guide: {  };
    look: { seat: number };
    move: { at: string; action: string };
    new: { players: Array<Seated>; layout: string; code: string; real_dice: boolean };
    odds: { on: boolean };
    open: { data: string };
    ping: {  };
    real_dice: { on: boolean };
    rename: { seat: number; name: string };
    replay: { moves: number | null };
    resume: { save: Record<string, any>; id?: string; real_dice?: boolean; script?: Array<string>; stopped?: boolean };
    retype: { at: string };
    review: { seat?: number | null };
    roll: { at: string; typed?: string | null };
    step: { at: string };
    stop: { on: boolean };
    stop_review: {  };
    undo: { at: string };
    why: { event: string | null };
  }
  interface RoomPageMessages {
    hello: { lang: string };
    ping: {  };
  }
  interface RoomLessonPageMessages {
    act: { step: number; verb: string; args: Record<string, any>; token?: string | null; tab?: string };
    all_sent: {  };
    draft: { step: number; token: string; box: string; text: string; tab: string };
    go: { step: number; owner?: string | null };
    hello: { lang: string };
    ping: {  };
    stop_work: {  };
  }
  interface PupilPageMessages {
    hello: { lang: string; token?: string | null; seats?: Array<KeptSeat>; away?: number };
    join: { name: string; code?: string; invitation?: string; returning?: boolean };
    leave: {  };
    ping: {  };
    sit: { room: number; name: string };
    stop_asking: {  };
  }
  interface SeatPageMessages {
    choice: { index: number | null };
    hello: { lang: string };
    hint: {  };
    move: { at: string; action: string };
    odds: { on: boolean };
    ping: {  };
    review: { seat?: number | null };
    roll: { at: string; typed?: string | null };
    stop_review: {  };
    undo: { at: string };
    why: { event: string | null };
  }
  interface SheetPageMessages {
    choice: { index: number | null };
    hello: { lang: string };
    hint: {  };
    move: { at: string; action: string };
    odds: { on: boolean };
    ping: {  };
    review: { seat?: number | null };
    roll: { at: string; typed?: string | null };
    stop_review: {  };
    undo: { at: string };
    why: { event: string | null };
  }
  interface _AssignedPageMessages {
    hand_in: {  };
    hello: { lang: string };
    ping: {  };
    report: { most?: number | null };
    sign: { name: string };
  }
  interface AssignedGamePageMessages {
    again: { same_dice: boolean };
    choice: { index: number | null };
    download: {  };
    hand_in: {  };
    hello: { lang: string };
    hint: {  };
    layout: { data: string };
    look: { seat: number };
    move: { at: string; action: string };
    new: { players: Array<Seated>; layout: string; code: string; real_dice: boolean };
    odds: { on: boolean };
    open: { data: string };
    ping: {  };
    real_dice: { on: boolean };
    rename: { seat: number; name: string };
    replay: { moves: number | null };
    report: { most?: number | null };
    resume: { version: number; work: Array<any>; progress: number; time?: number };
    retype: { at: string };
    review: { seat?: number | null };
    roll: { at: string; typed?: string | null };
    sign: { name: string };
    step: { at: string };
    stop: { on: boolean };
    stop_review: {  };
    undo: { at: string };
    why: { event: string | null };
  }
  interface AssignedLessonPageMessages {
    act: { step: number; verb: string; args: Record<string, any>; token?: string | null; tab?: string };
    draft: { step: number; token: string; box: string; text: string; tab: string };
    go: { step: number; owner?: string | null };
    hand_in: {  };
    hello: { lang: string };
    merge: { record: any };
    name: { name: string };
    ping: {  };
    report: { most?: number | null };
    restart: {  };
    resume: { record: any };
    sign: { name: string };
    stop_work: {  };
    summary: {  };
  }
  interface ResultsPartMessages {
    count_later: { pupil: number };
    edit: { classes: Array<string>; due: string };
    export: { kind: string };
    focus: { pupil: number | null };
    of_class: { id: string | null };
    release: {  };
    remove: { pupil: number };
    reveal: { screen: number | null };
    scorm: {  };
  }
  interface SampleClassPageMessages {
    changes: {  };
    class_of: { id: string; class_id?: string; new_name?: string };
    count_instead: { activity: string; id: string };
    delete: { id: string };
    dismiss: {  };
    dismiss_corrections: {  };
    drop: { files: Array<Array<string>> };
    earlier: { version: number; assignments: Array<EarlierAssignment> };
    export: { kind: string };
    hello: { lang: string; site?: string; version?: string };
    hide: { on: boolean };
    load: { activity: string; lines: string };
    open_work: { activity: string | null; pupil?: string };
    paste: { text: string };
    ping: {  };
    show: { id?: string | null; class_id?: string | null; pupil?: string | null };
    stored: { lines: string; erased: Array<string> };
  }
  interface SettingPartMessages {
    layout: { data: string; game: string };
    make: { activity: string; layout: string; options: AssignmentOptions; skipped?: Array<string> | null };
    screens: { lesson: string | null };
    set: { kind: "practice" | "ticket" | "homework" | "test"; lessons: Array<string>; questions: number; options: AssignmentOptions };
    set_hard_skills: { class_id: string };
  }
  interface AssignmentsPageMessages {
    changes: {  };
    class_of: { id: string; class_id?: string; new_name?: string };
    count_instead: { activity: string; id: string };
    delete: { id: string };
    dismiss: {  };
    dismiss_corrections: {  };
    drop: { files: Array<Array<string>> };
    earlier: { version: number; assignments: Array<EarlierAssignment> };
    hello: { lang: string; site?: string; version?: string };
    hide: { on: boolean };
    load: { activity: string; lines: string };
    open_work: { activity: string | null; pupil?: string };
    paste: { text: string };
    ping: {  };
    show: { id?: string | null; class_id?: string | null; pupil?: string | null };
    stored: { lines: string; erased: Array<string> };
  }
}
