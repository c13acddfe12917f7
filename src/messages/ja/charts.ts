import type { Messages } from "../catalogue.ts";

export const charts: Messages["charts"] = {
  day: "日付",
  hour: "時刻",
  inClass: "授業中",
  atHome: "授業外",
  centreLine: "{centre} {value}",
  titles: {
    heatMap: "学期中の区分の推移",
    tookFinal: "期末試験の得点がある学生のみ",
    shares: "区分ごとの学生の割合",
    days: "日ごとのクリック数",
    hours: "曜日・時間帯ごとのクリック数",
  },
  shares: {
    title: "区分ごとの学生の割合。",
    caption: "各棒は、その回の得点がある学生全員です。下の赤い部分が伸びていれば、両方とも低い学生が増えています。",
  },
  days: { title: "日ごとのクリック数。", caption: "山は授業や期限の日、平らな部分は休みの期間です。" },
  hours: {
    title: "曜日・時間帯ごとのクリック数。",
    caption: "色が濃い時間帯ほど利用が多く、メッセージも見てもらいやすくなります。",
  },
  weeks: {
    title: "週ごとのクリック数。",
    caption: "棒はこの学生、破線はクラスの中央値です。最後の週は途中までの場合があります。",
  },
};
