export const id = 9430;
export const ids = [9430];
export const modules = {

/***/ 6917:
/***/ ((module) => {

// TheSpanishInquisition

// Cache the matrix. Note that if you not pass a limit this implementation will use a dynamically calculate one.

module.exports = function(__this, that, limit) {

  var thisLength = __this.length,
      thatLength = that.length,
      matrix = [];

  // If the limit is not defined it will be calculate from this and that args.
  limit = (limit || ((thatLength > thisLength ? thatLength : thisLength)))+1;

  for (var i = 0; i < limit; i++) {
    matrix[i] = [i];
    matrix[i].length = limit;
  }
  for (i = 0; i < limit; i++) {
    matrix[0][i] = i;
  }

  if (Math.abs(thisLength - thatLength) > (limit || 100)){
    return prepare (limit || 100);
  }
  if (thisLength === 0){
    return prepare (thatLength);
  }
  if (thatLength === 0){
    return prepare (thisLength);
  }

  // Calculate matrix.
  var j, this_i, that_j, cost, min, t;
  for (i = 1; i <= thisLength; ++i) {
    this_i = __this[i-1];

    // Step 4
    for (j = 1; j <= thatLength; ++j) {
      // Check the jagged ld total so far
      if (i === j && matrix[i][j] > 4) return prepare (thisLength);

      that_j = that[j-1];
      cost = (this_i === that_j) ? 0 : 1; // Step 5
      // Calculate the minimum (much faster than Math.min(...)).
      min    = matrix[i - 1][j    ] + 1; // Deletion.
      if ((t = matrix[i    ][j - 1] + 1   ) < min) min = t;   // Insertion.
      if ((t = matrix[i - 1][j - 1] + cost) < min) min = t;   // Substitution.

      // Update matrix.
      matrix[i][j] = (i > 1 && j > 1 && this_i === that[j-2] && __this[i-2] === that_j && (t = matrix[i-2][j-2]+cost) < min) ? t : min; // Transposition.
    }
  }

  return prepare (matrix[thisLength][thatLength]);

/**
 *
 */
  function prepare(steps) {
    var length = Math.max(thisLength, thatLength)
    var relative = length === 0
      ? 0
      : (steps / length);
    var similarity = 1 - relative
    return {
      steps: steps,
      relative: relative,
      similarity: similarity
    };
  }

};


/***/ }),

/***/ 3322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gate: () => (/* binding */ gate),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _github_activity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1366);
/* harmony import */ var _run_session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(532);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7100);
// Chooses what to do from the inputs and the workflow's event. Each flow loads only the code that it needs.




function run({ publish, onRound, ...options }) {
    return (0,_run_session_js__WEBPACK_IMPORTED_MODULE_2__/* .withSession */ .fQ)(options, async (session) => {
        const { goal } = session;
        const { mode, trigger } = session.settings;
        if (mode === 'gate')
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('mode is gate, which is not a kind of run. Use gate instead.');
        const task = { publishes: (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .publishes */ .AN)(mode, publish), onRound };
        if (startsFromRequest(session) || (trigger !== undefined && !goal && mode !== 'publish'))
            return (await Promise.all(/* import() */[__webpack_require__.e(5665), __webpack_require__.e(7959), __webpack_require__.e(2795), __webpack_require__.e(1879), __webpack_require__.e(8385), __webpack_require__.e(7300), __webpack_require__.e(5432), __webpack_require__.e(8238), __webpack_require__.e(2753), __webpack_require__.e(6964), __webpack_require__.e(26), __webpack_require__.e(3521), __webpack_require__.e(9915), __webpack_require__.e(4133)]).then(__webpack_require__.bind(__webpack_require__, 4133))).serveRequests(session, task);
        if (mode === 'publish')
            return (await Promise.all(/* import() */[__webpack_require__.e(7959), __webpack_require__.e(6964), __webpack_require__.e(3397)]).then(__webpack_require__.bind(__webpack_require__, 6964))).publishSaved(session, await (0,_run_session_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryFor */ .cL)(session));
        if (!goal)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('There is no goal. Give goal or goal-file, to say what to change.');
        return (await Promise.all(/* import() */[__webpack_require__.e(5665), __webpack_require__.e(7959), __webpack_require__.e(2795), __webpack_require__.e(1879), __webpack_require__.e(8385), __webpack_require__.e(7300), __webpack_require__.e(5432), __webpack_require__.e(8238), __webpack_require__.e(2753), __webpack_require__.e(6964), __webpack_require__.e(3521)]).then(__webpack_require__.bind(__webpack_require__, 3521))).proposeIn(session, await (0,_run_session_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryFor */ .cL)(session), { ...task, goal });
    });
}
function gate({ local, ...options } = {}) {
    return (0,_run_session_js__WEBPACK_IMPORTED_MODULE_2__/* .withSession */ .fQ)(options, async (session) => {
        if (!local && startsFromRequest(session)) {
            const served = await (await Promise.all(/* import() */[__webpack_require__.e(5665), __webpack_require__.e(7959), __webpack_require__.e(2795), __webpack_require__.e(1879), __webpack_require__.e(8385), __webpack_require__.e(7300), __webpack_require__.e(5432), __webpack_require__.e(8238), __webpack_require__.e(2753), __webpack_require__.e(6964), __webpack_require__.e(26), __webpack_require__.e(3521), __webpack_require__.e(9915), __webpack_require__.e(4133)]).then(__webpack_require__.bind(__webpack_require__, 4133))).serveRequests(session);
            // A job that follows a request names the pull request to score, and has the request's event.
            if (served.status !== 'skipped' || session.settings.pullRequest === undefined)
                return served;
        }
        return (await Promise.all(/* import() */[__webpack_require__.e(5665), __webpack_require__.e(7959), __webpack_require__.e(2795), __webpack_require__.e(7300), __webpack_require__.e(8238), __webpack_require__.e(26), __webpack_require__.e(9915), __webpack_require__.e(2635)]).then(__webpack_require__.bind(__webpack_require__, 9915))).runGate(session, { local });
    });
}
/** Whether the run starts from a request, or from finding that its event is none. */
function startsFromRequest({ settings, env }) {
    return settings.issue !== undefined || (settings.trigger !== undefined && (0,_github_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .canCarryRequest */ .k)(env.GITHUB_EVENT_NAME));
}


/***/ })

};
