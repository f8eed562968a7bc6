export const id = 154;
export const ids = [154];
export const modules = {

/***/ 1154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  generateDiff: () => (/* binding */ generateDiff),
  openReconciler: () => (/* binding */ openReconciler)
});

// EXTERNAL MODULE: ./src/context/index.ts + 21 modules
var context = __webpack_require__(6249);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/ignore-files.ts
var ignore_files = __webpack_require__(8999);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(2721);
// EXTERNAL MODULE: ./src/changes/combine.ts
var combine = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/steps/generate.ts
var generate = __webpack_require__(5724);
// EXTERNAL MODULE: ./src/flows/propose/drafting.ts + 2 modules
var drafting = __webpack_require__(9505);
// EXTERNAL MODULE: ./src/flows/propose/round.ts + 8 modules
var round = __webpack_require__(8372);
;// CONCATENATED MODULE: ./src/flows/propose/draft-only.ts






/** select → generate → SmartApply. Nothing is judged. There is no report to tell of a lost change, so that is a fault. */
async function draftDiff(tools, request) {
    const brief = await (0,round/* briefFor */.c)(tools, request, { rounds: [], dropped: [], refusals: [] });
    const { reply, context } = await (0,generate/* generate */.cM)(tools, brief);
    if (reply.kind === 'no-change')
        return '';
    const { kept, dropped } = await (0,drafting/* shortlistOf */.I$)(tools, { ...brief, context }, reply, 0);
    const [lost] = dropped;
    if (lost)
        throw new errors/* Fault */.vC(`The model's change "${lost.change.summary}" could not be used. ${lost.reason}`);
    return (0,patch/* formatPatch */.Gu)((0,patch/* diffFiles */.pm)((0,combine/* combine */.kg)(kept.map(change => change.files)) ?? []));
}

// EXTERNAL MODULE: ./src/steps/reconcile.ts
var reconcile = __webpack_require__(2839);
// EXTERNAL MODULE: ./src/wiring/asker.ts + 13 modules
var asker = __webpack_require__(2815);
// EXTERNAL MODULE: ./src/wiring/images.ts
var wiring_images = __webpack_require__(7474);
// EXTERNAL MODULE: ./src/wiring/session.ts
var wiring_session = __webpack_require__(2302);
;// CONCATENATED MODULE: ./src/wiring/library.ts










async function openReconciler(files, options) {
    const session = await (0,wiring_session/* openSession */.fA)(options);
    const guard = { source: (0,patch.memorySource)(files), whyHidden: policyFor(session, files).whyHidden, notify: session.notify };
    return (0,reconcile/* withholding */.w)(guard, (0,reconcile/* reconciler */.z)(await askerFor(session, {})));
}
async function generateDiff(goal, files, options) {
    const session = await (0,wiring_session/* openSession */.fA)({ ...options, goal });
    const { settings } = session;
    if (!session.goal)
        throw new errors/* Fault */.vC('There is no goal. The first argument says what to change.');
    const policy = policyFor(session, files);
    const tools = { ...(await askerFor(session, files)), settings, policy };
    const request = { goal: session.goal, images: await (0,wiring_images/* readImages */.H)(session), snapshot: (0,context/* memorySnapshot */["in"])(files, policy) };
    return draftDiff({ ...tools, format: async (changes) => changes }, request);
}
function policyFor({ settings }, files) {
    const ignoreFiles = Object.entries(files).flatMap(([path, text]) => (0,ignore_files/* ignoreFileAt */.yK)(path, text));
    return (0,policy/* createPolicy */.BV)({ ...settings, prefix: '', ignoreFiles });
}
/** These files are in memory, so `AGENTS.md` comes from them and not from whatever folder we run in. */
function askerFor(session, files) {
    const read = async (path) => files[path] === undefined ? undefined : { path, bytes: Buffer.from(files[path]) };
    return (0,asker/* openAsker */.J)(session, { prefix: '', read });
}


/***/ })

};
