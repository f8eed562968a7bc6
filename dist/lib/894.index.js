export const id = 894;
export const ids = [894];
export const modules = {

/***/ 7894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   generateDiff: () => (/* binding */ generateDiff),
/* harmony export */   openReconciler: () => (/* binding */ openReconciler)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6989);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4192);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5086);
/* harmony import */ var _propose_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9929);
/* harmony import */ var _write_reconcile_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7851);
/* harmony import */ var _asker_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1159);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5793);









async function openReconciler(files, options) {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_8__/* .openSession */ .fA)(options);
    const guard = { source: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__.memorySource)(files), whyHidden: policyFor(session, files).whyHidden, notify: session.notify };
    return (0,_write_reconcile_js__WEBPACK_IMPORTED_MODULE_6__/* .withholding */ .w)(guard, (0,_write_reconcile_js__WEBPACK_IMPORTED_MODULE_6__/* .reconciler */ .z)(await askerFor(session, {})));
}
async function generateDiff(goal, files, options) {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_8__/* .openSession */ .fA)({ ...options, goal });
    const { settings } = session;
    if (!session.goal)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('There is no goal. The first argument says what to change.');
    const asker = await askerFor(session, files);
    const tools = { ...asker, settings, signal: session.signal, reconcile: (0,_write_reconcile_js__WEBPACK_IMPORTED_MODULE_6__/* .reconciler */ .z)(asker) };
    const images = await (0,_asker_js__WEBPACK_IMPORTED_MODULE_7__/* .readImages */ .H)(session);
    return (0,_propose_write_js__WEBPACK_IMPORTED_MODULE_5__/* .writeDiff */ .Nh)(tools, { goal: session.goal, images, files: (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_2__/* .memoryFiles */ .XR)(files, policyFor(session, files)) });
}
function policyFor({ settings }, files) {
    const ignoreFiles = Object.entries(files).flatMap(([path, text]) => (0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFileAt */ .yK)(path, text));
    return (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_4__/* .createPolicy */ .BV)({ ...settings, prefix: '', ignoreFiles });
}
/** These files are in memory, so `AGENTS.md` comes from them and not from whatever folder we run in. */
function askerFor(session, files) {
    const read = async (path) => files[path] === undefined ? undefined : { path, bytes: Buffer.from(files[path]) };
    return (0,_asker_js__WEBPACK_IMPORTED_MODULE_7__/* .openAsker */ .JC)(session, { prefix: '', read });
}


/***/ })

};
