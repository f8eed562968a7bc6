export const id = 1794;
export const ids = [1794];
export const modules = {

/***/ 1794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   THRESHOLDS: () => (/* binding */ THRESHOLDS),
/* harmony export */   describeRates: () => (/* binding */ describeRates),
/* harmony export */   recommend: () => (/* binding */ recommend)
/* harmony export */ });
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1028);
// What each threshold would have done to a set of scored commits. The benchmarks use this too.

const THRESHOLDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** Of each kind. With fewer, an interval can span more than half of the scale. */
const FEWEST = 10;
/** Sound commits are far more common than faulty ones, so to block one weighs more than to catch one. */
const BLOCK_WEIGHT = 2;
const BAR = 10;
const Z = 1.96;
function ratesAt(threshold, outcomes) {
    const rate = (faulty) => {
        const scores = outcomes.flatMap(outcome => (outcome.faulty === faulty ? (outcome.score ?? []) : []));
        return wilson(scores.filter(score => !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_0__/* .meets */ .D)(score, threshold)).length, scores.length);
    };
    return { threshold, caught: rate(true), blocked: rate(false) };
}
/** Wilson's score interval, which holds for small counts and at 0% and 100%. */
function wilson(count, of) {
    if (of === 0)
        return { count, of, share: 0, low: 0, high: 1 };
    const middle = (count + Z ** 2 / 2) / (of + Z ** 2);
    const reach = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
    return { count, of, share: count / of, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}
/** The best threshold, or null, and a sentence on why. Of equally good ones, the nearest to `current` wins. */
function recommend(outcomes, current) {
    const gain = ({ caught, blocked }) => caught.count * blocked.of - BLOCK_WEIGHT * blocked.count * caught.of;
    const change = ({ threshold }) => Math.abs(threshold - current);
    const ranked = THRESHOLDS.map(threshold => ratesAt(threshold, outcomes));
    const best = ranked.sort((a, b) => gain(b) - gain(a) || change(a) - change(b))[0];
    const { threshold, caught, blocked } = best;
    if (Math.min(caught.of, blocked.of) < FEWEST) {
        const scored = `${caught.of} faulty and ${blocked.of} other commits have a score, and it takes ${FEWEST} of each`;
        return { threshold: null, why: `The cases are too few to recommend a threshold: ${scored}.` };
    }
    if (gain(best) <= 0) {
        const why = 'No threshold is recommended: none catches faults more than twice as often as it blocks other commits.';
        return { threshold: null, why: `${why} Try more cases, or another \`review-model\`.` };
    }
    const effect = `It catches ${caught.count} of ${caught.of} faults, and blocks ${blocked.count} of ${blocked.of} other commits.`;
    const doubt = caught.low <= blocked.high ? ' The two intervals overlap, so more cases could change this.' : '';
    return { threshold, why: `Recommended threshold: ${threshold}. ${effect}${doubt}` };
}
/** A table with a row for each threshold, and a bar for each share. */
function describeRates(outcomes) {
    const percent = (share) => Math.round(share * 100);
    const cells = ({ count, of, share, low, high }) => [
        '█'.repeat(Math.round(share * BAR)).padEnd(BAR, '·') + ` ${count}/${of}`.padStart(2 * `${of}`.length + 2),
        `${percent(low)}-${percent(high)}%`,
    ];
    const rows = [
        ['Threshold', 'Faults caught', '95% range', 'Others blocked', '95% range'],
        ...THRESHOLDS.map(threshold => {
            const { caught, blocked } = ratesAt(threshold, outcomes);
            return [String(threshold), ...cells(caught), ...cells(blocked)];
        }),
    ];
    const widths = rows[0].map((_, column) => Math.max(...rows.map(row => row[column].length)));
    return rows.map(row => row.map((cell, column) => cell.padStart(widths[column])).join('  ')).join('\n');
}


/***/ }),

/***/ 1028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ lowest),
/* harmony export */   D: () => (/* binding */ meets),
/* harmony export */   So: () => (/* binding */ scoredIn)
/* harmony export */ });
/** A score of 0 means wrong, so it fails even a threshold of 0. */
function meets(score, threshold) {
    return score > 0 && score >= threshold;
}
/** The lowest score counts, since an average would hide one bad change. Null when anything is unscored. */
function lowest(scored) {
    let low = null;
    for (const { score } of scored) {
        if (score === null)
            return null;
        low = Math.min(low ?? score, score);
    }
    return low;
}
/** All that a round's score is the lowest of: its changes, and the generated text that was scored. */
function scoredIn({ changes, generated = [] }) {
    return [...changes, ...generated.filter(({ score }) => score !== null)];
}


/***/ })

};
