import type { Messages } from "../catalogue.ts";

export const browser: Messages["browser"] = {
  showMore: "残り{left}件のうち{step}件を表示",
  showRest: "残り{left}件を表示",
  noMatch: "該当する学生はいません。",
  matches: { other: "{count}人が該当します。" },
  onlyGroup: "このページは「{group}」に絞り込まれています。",
  onlySearch: "このページは検索語「{search}」で絞り込まれています。",
  stillWholeClass: "冒頭の要約、グラフ、クラスの数値は絞り込まれません。",
  oldLog: { other: "ログの期間は{from}から{to}（{count}日前）までです。" },
  scatter: "{quiz}：クリック数と得点。下の偏差の表に同じ数値があります。",
  deviations: "偏差",
  clicksDeviation: "クリック数の偏差",
  scoreDeviation: "得点の偏差",
  t2Both: "T² 両方",
  outOf: "満点",
  close: "閉じる",
  classCentre: { mean: "クラス平均", median: "クラス中央値" },
  clicksByWeek: "週ごとのクリック数：{clicks}",
  againstClass: "得点とクラスとの比較",
};
