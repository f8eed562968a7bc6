export const id = 5419;
export const ids = [5419];
export const modules = {

/***/ 5419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTranscript: () => (/* binding */ readTranscript),
/* harmony export */   writeTranscript: () => (/* binding */ writeTranscript)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2311);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);



const FORMAT = 'reflectdiff-transcript';
const VERSION = 2;
/** The part of an exchange that a replay cannot do without. */
const replayable = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    step: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    user: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    replies: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), finish: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() })),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
});
function writeTranscript(exchanges, guard) {
    const calls = exchanges.map(exchange => ({
        ...exchange,
        replies: exchange.replies.map(reply => guard.mask(reply.text) === reply.text ? reply : { ...reply, redacted: true }),
    }));
    return `${JSON.stringify({ format: FORMAT, version: VERSION, calls: guard.maskAll(calls) }, null, 2)}\n`;
}
function readTranscript(text) {
    const unreadable = (why) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The transcript ${why}. Give the transcript file that a run saved.`);
    const parsed = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text);
    if (parsed === undefined)
        throw unreadable('is not JSON');
    const { format, version, calls, startsSmall } = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(parsed);
    if (format !== FORMAT)
        throw unreadable('is some other kind of file');
    if (typeof version === 'number' && version > VERSION)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The transcript has format version ${version}, and this release reads up to ${VERSION}. ` +
            'Upgrade Reflectdiff.');
    if ((version !== 1 && version !== VERSION) || !zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(replayable).safeParse(calls).success)
        throw unreadable('is damaged');
    return version === VERSION || startsSmall === true ? calls : withLookUpsJoined(calls);
}
/** In a version 1 transcript without `startsSmall`, the reply after a look-up was recorded as a call of its own. */
function withLookUpsJoined(calls) {
    const joined = [];
    for (const call of calls) {
        const open = joined.findLast(({ step }) => step === call.step);
        const awaitsAnswer = open && !open.error && /<need-files>/i.test(open.replies.at(-1)?.text ?? '');
        if (awaitsAnswer)
            Object.assign(open, { replies: [...open.replies, ...call.replies], error: call.error });
        else
            joined.push(call);
    }
    return joined;
}


/***/ })

};
