import type { Messages } from "../catalogue.ts";
import { format } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export const tables: Messages["tables"] = {
  labels: {
    student_key: "学生キー",
    student: "学生",
    first_name: "名",
    email: "メールアドレス",
    moodle_id: "Moodle ID",
    groups: "グループ",
    active: "履修中",
    rank: "順位",
    change: "変化",
    reasons: "理由",
    last_seen: "最終アクセス",
    risk: "リスク",
    last_contact: "最終連絡日",
    stage: "連絡状況",
    active_days_in_last_28: "直近28日間の利用日数",
    mean_percent: "平均得点率",
    subject: "件名",
    message: "本文",
    absences: "未受験回数",
    warning_signs: "注意サイン",
    quiz_key: "小テストキー",
    quiz: "小テスト",
    question: "問題",
    question_name: "問題名",
    random: "ランダム出題",
    marked: "評定済み",
    wrong: "不正解",
    unmarked: "未評定",
    facility: "平均得点率",
    discrimination: "識別指数",
    most_wrong: "過半数が不正解",
    strong_did_worse: "上位の学生ほど不正解",
    status: "ステータス",
    clicks: "クリック数",
    all_clicks: "全クリック数",
    score: "得点",
    clicks_deviation: "クリック数の偏差",
    score_deviation: "得点の偏差",
    quadrant: "区分",
    near_boundary: "境界付近",
    t2_clicks: "T² クリック数",
    t2_score: "T² 得点",
    t2_joint: "T² 両方",
    p_clicks: "p クリック数",
    p_score: "p 得点",
    p_joint: "p 両方",
    unusual_for: "目立つ点",
    never_qi_and_term_qiii: "両方高い回がなく、学期全体で両方低い",
    material_key: "教材キー",
    material: "教材",
    type: "種類",
    reach: "閲覧率",
    skipped_by_most: "過半数が未閲覧",
    reach_before_quiz: "小テスト前の閲覧率",
    mean_if_opened: "閲覧者の平均",
    mean_if_not_opened: "未閲覧者の平均",
    window_start: "集計期間の開始",
    window_end: "集計期間の終了",
    self_paced: "随時受験",
    maximum: "満点",
    students: "学生数",
    mean_clicks: "平均クリック数",
    sd_clicks: "クリック数の標準偏差",
    mean_score: "平均点",
    sd_score: "得点の標準偏差",
    assignment: "課題",
    assessment: "小テストまたは課題",
    state: "状況",
    due: "期限",
    own_deadline: "個別の期限",
    due_inferred: "期限は推定",
    more_time: "延長",
    handed_in: "提出日時",
    assignment_score: "得点",
    started: "着手済み",
    times_present: "出席",
    times_late: "遅刻",
    times_excused: "公欠",
    times_absent: "欠席",
    last_attended: "最終出席日",
    r: "r",
    p: "p",
  },
  sheets: {
    contacts: {
      name: "連絡リスト",
      about: () => "連絡する理由のある学生全員（緊急度の高い順）と、先週のリストにも載っていたかどうかです。",
    },
    "heat-map": {
      name: "ヒートマップ",
      about: (_, kind) =>
        `各学生の、${NOUNS[kind]}ごとと学期全体の区分です。クリック数と得点がともに低い回の多い順に並びます。空欄は受験や提出のなかった${NOUNS[kind]}です。`,
    },
    questions: {
      name: "問題",
      about: () =>
        "小テストの各問題についてのクラスの結果です。ほかの問題がよくできた学生ほど間違えた問題では、識別指数が0を下回ります。空欄はファイルから判断できない項目です。",
    },
    "missed-questions": {
      name: "不正解の問題",
      about: () => "得点が配点の半分未満だった問題を、学生・問題ごとに1行で示します。",
    },
    deviations: {
      name: "偏差",
      about: ({ centre }, kind) =>
        `学生・${NOUNS[kind]}ごとに1行で、クリック数と得点、それぞれのクラスの${terms.centres[centre]}との差、区分、T²とそのp値を示します。`,
    },
    outliers: {
      name: "目立つ学生",
      about: ({ alpha }) =>
        `学期全体でクラスの傾向から離れている学生（pが${format.number(alpha, 6)}未満）と、クリック数と得点がともに高い回がなく、学期全体でともに低い学生です。目立つこと自体は連絡の理由になりません。`,
    },
    "weekly-clicks": {
      name: "週ごとのクリック数",
      about: () => "各学生の、週ごとの教材のクリック数です。見出しはその週の月曜日で、色が濃いほど多いことを表します。",
    },
    materials: {
      name: "教材",
      about: () =>
        "各教材を開いた学生の数と、開いた学生・開かなかった学生の平均得点率です。関連を示すもので、因果関係ではありません。",
    },
    quizzes: {
      name: "小テスト",
      about: (_, kind) => `各${NOUNS[kind]}の集計期間、平均と標準偏差、クリック数と得点の相関、区分ごとの人数です。`,
    },
    "coursework-grid": {
      name: "提出状況一覧",
      about: () => "課題の提出状況です（未提出の多い順）。「提出済み」は、期限に間に合ったかどうかが不明なものです。",
    },
    coursework: {
      name: "課題",
      about: () =>
        "学生・課題ごとに1行で、その学生の期限に照らした状況を示します。どのファイルにもない期限は空欄です。",
    },
    "due-soon": {
      name: "期限間近",
      about: () => "1週間以内に期限を迎えるものを終えていない学生と、着手しているかどうかです。",
    },
    attendance: { name: "出欠", about: () => "各学生の出席、遅刻、公欠、欠席の回数です。" },
    students: { name: "学生", about: () => "学生1人につき1行です。学生キーでほかのシートと対応づけられます。" },
  },
};

export const glossary: Messages["glossary"] = {
  course: ({ name, asOf }) => ["コース", `${name}（${format.longDate(asOf)}時点）`],
  click: ({ materials }) => [
    "クリック",
    `学生が教材（${format.series(materials)}）を開くことです。一度ダウンロードしてオフラインで学ぶ学生もいるため、クリック数は努力の量ではありません。`,
  ],
  window: (kind) => [
    "集計期間",
    `その${NOUNS[kind]}のクリック数を数える期間です。前回以降の期間で、随時受験の場合は本人の受験前の7日間です。`,
  ],
  quadrant: (quadrant, { centre }) => [
    quadrant,
    `クラスの${terms.centres[centre]}と比べて、${terms.quadrants[quadrant]}です。`,
  ],
  nearBoundary: () => ["境界付近", "解答1問またはクリック1回の差で、別の区分になる位置です。"],
  tests: () => ["T²とp", "学生がクラスの中心からどれだけ離れているかと、通常のクラスでそこまで離れる確率です。"],
  risk: () => [
    "リスク",
    "平均点、最新の得点、最近の利用日数、提出の遅れから見たクラス内の位置を、0から1で表します。確率ではなく順位です。",
  ],
  warning: (message) => ["警告", message],
};

export const workbook: Messages["workbook"] = {
  about: "説明",
  term: "シート・用語",
  meaning: "意味",
  yes: "はい",
  no: "いいえ",
  pageOf: "&P / &N ページ",
};
