export const id = 4119;
export const ids = [4119];
export const modules = {

/***/ 4119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ COMMAND_ACTION)
/* harmony export */ });
/** The `GIT_REFLOG_ACTION` of every command. It tells their commits from a person's. */
const COMMAND_ACTION = 'reflectdiff-command';


/***/ })

};
