// Drawing the answer.

/** @import { Template } from './places.js' */

/** @type {Template} */
export const python = ({ starred, here }) => `
def draw_path():
    jump_to(${starred})
    for ${here} in reversed(ans): #reverse
        pen_to(${here}) @pen
draw_path() ?alone`;

/** @type {Template} */
export const pseudocode = ({ noun }) => `
put the red pen on start | 把红笔放在起点
for each ${noun} in ans, last to first | 对于 ans 中的每个 ${noun}，从后往前
  move the pen to ${noun} | 把笔移到 ${noun} @pen`;

/** @type {Template} */
export const cpp = ({ start, declareHere, here }) => `
void run() {
  jump_to(${start});
  reverse(ans.begin(), ans.end());
  for (${declareHere} : ans) {
    pen_to(${here}); @pen
  }
}`;
