export const id = 281;
export const ids = [281];
export const modules = {

/***/ 2281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ usageBlock),
/* harmony export */   x: () => (/* binding */ spendLine)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);


/** Such as "3 model calls, 4,200 tokens, $0.02". An unknown price is left out, so that it does not read as free. */
function spendLine(spend) {
    const tokens = `${spend.estimated ? 'about ' : ''}${count(spend.inputTokens + spend.outputTokens)} tokens`;
    return [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(spend.calls, 'model call'), tokens, ...(spend.cost === null ? [] : [dollars(spend.cost)])].join(', ');
}
function usageBlock(usage) {
    if (!usage || usage.total.calls === 0)
        return '';
    const rows = Object.entries(usage.steps).map(([step, { calls, inputTokens, cachedTokens, outputTokens, cost }]) => [
        step,
        ...[calls, inputTokens, cachedTokens, outputTokens].map(count),
        cost === null ? 'unknown' : dollars(cost),
    ]);
    const head = ['Step', 'Calls', 'Input', 'Of it cached', 'Output', 'Cost'];
    const table = [head, head.map((_, column) => (column === 0 ? '---' : '--:')), ...rows];
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(spendLine(usage.total), table.map(cells => `| ${cells.join(' | ')} |`).join('\n'));
}
function count(value) {
    return value.toLocaleString('en-US');
}
function dollars(cost) {
    return `$${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)}`;
}


/***/ })

};
