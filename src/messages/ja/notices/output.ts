import type { OutputNotices } from "../../../core/notices/output.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { itemList, items } from "../counters.ts";

export const outputNotices: Sentences<OutputNotices> = {
  "edited-output": ({ copies }) =>
    `今回置き換えるファイルに、ご自身で加えたと思われる変更がありました。変更した内容は ${itemList(copies)} に残してあります。`,
  "edited-output/may-name": ({ folder }) =>
    `編集されたファイルは、このレポートと同じ場所のフォルダ ${folder} に残してあり、実名を含む可能性があります。レポートを共有する前に、そのフォルダを別の場所に移してください。`,
  "edited-output/other-files": ({ count }) =>
    `このレポートのフォルダには、今回作成したもの以外のファイルまたはフォルダが${items(count)}あり、実名を含む可能性があります。フォルダを共有する前に、別の場所に移してください。`,
  "edited-output/left-behind": ({ parent }) =>
    `このコースの以前のレポートは削除しましたが、編集されたファイルや開いているファイルが ${parent} 内のコースのフォルダに残っています。実名を含む可能性があるため、${parent} を共有する前に別の場所に移してください。`,
  "output-in-use": ({ file, anonymised }) =>
    `${file} は別のプログラムで開かれているため、古いまま${anonymised ? "で、実名を含む可能性があります" : "です"}。ほかはすべて書き出しました。ファイルを閉じて、もう一度実行してください。`,
};
