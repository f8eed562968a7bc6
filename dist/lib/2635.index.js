export const id = 2635;
export const ids = [2635];
export const modules = {

/***/ 5426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ inlineCommentsOn),
/* harmony export */   Nv: () => (/* binding */ reviewsOf),
/* harmony export */   PH: () => (/* binding */ maintainerComments),
/* harmony export */   YZ: () => (/* binding */ postSuggestions),
/* harmony export */   oj: () => (/* binding */ replyIn),
/* harmony export */   zQ: () => (/* binding */ unresolvedThreads)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8261);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3116);
/* harmony import */ var _posts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4956);
// The reviews of a pull request, and their threads.




const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes {
          isResolved path line startLine diffSide
          comments(first: 100) {
            nodes { fullDatabaseId databaseId body diffHunk createdAt lastEditedAt author { __typename login } }
          }
        }
      }
    }
  }
}`;
/** How a server says that it has no such route. */
const ABSENT = [404, 405, 501];
/** The summaries of the reviews that were submitted and not dismissed. */
async function reviewsOf(api, number) {
    return (await submittedReviews(api, number))
        .filter(review => review.state !== 'DISMISSED' && !review.dismissed)
        .map(_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR);
}
/** Every comment in a thread, resolved or not. Gives nothing where the server cannot list them. */
async function inlineCommentsOn({ octokit, name }, number) {
    const page = { ...name, pull_number: number, per_page: 100 };
    return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)(ABSENT, octokit.paginate(octokit.rest.pulls.listReviewComments, page)))?.map(_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR);
}
async function unresolvedThreads(api, number) {
    return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)(ABSENT, threadsFromGraphql(api, number))) ?? threadsFromReviews(api, number);
}
async function replyIn({ octokit, name }, number, thread, body) {
    const { pulls } = octokit.rest;
    const pull = { ...name, pull_number: number };
    if (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)(ABSENT, pulls.createReplyForReviewComment({ ...pull, comment_id: thread.id, body })))
        return;
    // Gitea has no route for a reply. The nearest thing is a new comment on the same line.
    const comment = { path: thread.path, body, new_position: thread.lines?.[1] };
    await pulls.createReview({ ...pull, event: 'COMMENT', comments: [comment] });
}
/** Posts all of the comments on the commit `head`, or none. */
async function postSuggestions({ octokit, name }, { number, head }, suggestions) {
    const comments = suggestions.map(({ startLine, ...comment }) => ({
        ...comment,
        side: 'RIGHT',
        ...(startLine < comment.line && { start_line: startLine, start_side: 'RIGHT' }),
    }));
    const body = 'Suggestions from Reflectdiff. They do not affect the verdict.';
    await octokit.rest.pulls.createReview({
        ...name,
        pull_number: number,
        commit_id: head,
        event: 'COMMENT',
        body,
        comments,
    });
}
/** What people with write access said in comments, reviews and threads, oldest first. */
async function maintainerComments(api, number) {
    const listings = [
        (0,_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .commentsOn */ .Iw)(api, number),
        submittedReviews(api, number).then(all => all.map(_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR)),
        inlineCommentsOn(api, number),
    ];
    const posts = (await Promise.all(listings.map(listing => (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)([403, ...ABSENT], listing)))).flatMap(list => list ?? []);
    const comments = [];
    for (const { body, author, isOwners } of posts.sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0))) {
        // Our own comments hold a model's text, whichever account posted them.
        if (!body.trim() || !author.login || author.bot || body.includes('<!-- reflectdiff'))
            continue;
        if (isOwners || (await (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .canWrite */ ._4)(api, author.login)))
            comments.push(body);
    }
    return comments;
}
async function submittedReviews({ octokit, name }, number) {
    const page = { ...name, pull_number: number, per_page: 100 };
    const all = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)(ABSENT, octokit.paginate(octokit.rest.pulls.listReviews, page));
    return all?.filter(({ state }) => state !== 'PENDING') ?? [];
}
/** GitHub's REST API does not say which threads are resolved. */
async function threadsFromGraphql(api, number, cursor) {
    const { repository } = await api.graphql(THREADS, { ...api.name, number, cursor });
    const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
    const open = nodes.filter(node => !node.isResolved && node.comments.nodes.length > 0).map(toThread);
    return pageInfo.hasNextPage ? [...open, ...(await threadsFromGraphql(api, number, pageInfo.endCursor))] : open;
}
/** Gitea has no GraphQL. There, the comments on one line make a thread, and the first says if it is resolved. */
async function threadsFromReviews(api, number) {
    const comments = [];
    for (const { id } of await submittedReviews(api, number)) {
        const { data } = await api.octokit.rest.pulls.listCommentsForReview({
            ...api.name,
            pull_number: number,
            review_id: id,
        });
        comments.push(...data);
    }
    comments.sort((a, b) => a.id - b.id);
    const byLine = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(comments, each => `${each.position} ${each.original_position} ${each.path}`);
    return [...byLine.values()].flatMap((members) => {
        const { id, path, position, resolver, diff_hunk: hunk } = members[0];
        const lines = position > 0 ? [position, position] : undefined;
        return resolver ? [] : [{ id, path, lines, hunk, posts: members.map(_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR) }];
    });
}
function toThread({ path, line, startLine, diffSide, comments: { nodes } }) {
    const posts = nodes.map(({ body, author, ...node }) => (0,_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR)({
        ...{ id: Number(node.fullDatabaseId ?? node.databaseId), body },
        ...{ user: { login: author?.login, type: author?.__typename } },
        ...{ created_at: node.createdAt, updated_at: node.lastEditedAt },
    }));
    const lines = line && diffSide !== 'LEFT' ? [startLine ?? line, line] : undefined;
    return { id: posts[0].id, path, lines, hunk: nodes[0].diffHunk || undefined, posts };
}


/***/ }),

/***/ 2681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ statusesOf),
/* harmony export */   IU: () => (/* binding */ PROPOSAL_STATUS),
/* harmony export */   hQ: () => (/* binding */ GATE_STATUS),
/* harmony export */   jV: () => (/* binding */ postStatus)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);


/** The commit status with the score of a push of ours. */
const PROPOSAL_STATUS = 'reflectdiff/proposal';
const GATE_STATUS = 'reflectdiff/gate';
/** The status links to the workflow run at `url`. */
async function postStatus({ octokit, name }, sha, status, url) {
    // GitHub refuses a description with a character that takes four bytes in UTF-8, as most emoji do.
    const description = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(status.description.replace(/[\u{10000}-\u{10ffff}\p{Surrogate}]/gu, '\ufffd'), 140);
    await octokit.rest.repos.createCommitStatus({ ...name, ...status, sha, description, target_url: url });
}
/** A commit's statuses, each with its time in milliseconds and its account, where the server says. */
async function statusesOf({ octokit, name }, ref) {
    const listing = octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...name, ref, per_page: 100 });
    return ((await (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404, 422], listing)) ?? []).map(status => ({
        context: status.context,
        // Gitea has another name for the state.
        state: (status.state ?? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(status).status),
        description: status.description ?? '',
        at: Date.parse(status.created_at) || undefined,
        by: status.creator?.login,
    }));
}


/***/ }),

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


/** A zero-width space. GitHub finds mentions and references after decoding entities, so escaping cannot stop them. */
const BREAK = '\u200b';
/** Control characters, halves of a character, and marks that reorder the text around them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
/** Each matches the start of something that GitHub acts on, up to the point where a break disarms it. */
const TRIGGERS = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/@(?=[a-z_-])|(?<![a-z\d])@(?=\d)/, // a mention or an email address, but not `react@18`
/(?:[#!]|\bGH-|\/(?:issues|pulls?)\/)(?=\d)/, // a reference, which a keyword would close
/:(?=\/\/)|www(?=\.)/, // an address
/!(?=\[)|\](?=\()/);
const EVERY_TRIGGER = new RegExp(TRIGGERS, 'gi');
const COMMENT = /<(?=!--)/g;
const LAYOUT_TAG = /<(?=!--|\/?(?:details|summary|img|script)\b)/gi;
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=:?\s+(?:[\w./-]{0,140}#\d|GH-\d|https?:))/gi;
/** A squash merge turns a title and a description into a commit message, so no text may hold these. */
const SKIP_CI = /\[\s*((?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*\]/gi;
const TRAILER = /(?:\w-(?:by|checks|id|as|of)|\breflectdiff[\w-]{0,40}|\bBREAKING[ -]CHANGE)(?=\s?:)/gi;
/** Characters are left alone where Markdown gives them no meaning, as in `snake_case` and `a * b`. */
const MARKUP = /[<>`|~]|&(?=[#\w])|\\(?![a-z\d ])|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_START = /^(?=[#+=:[-]|\d+[.)](?: |$))/;
/** Entities, since a backslash escapes nothing inside `<summary>`. */
const ENTITIES = {
    '<': '&lt;',
    '>': '&gt;',
    '&': '&amp;',
    '`': '&grave;',
    '|': '&vert;',
    '~': '&#x7e;',
    '\\': '&bsol;',
    '*': '&ast;',
    _: '&lowbar;',
};
/** One line that is safe in Markdown, in a table cell and in `<summary>`. Only its code spans keep their meaning. */
function inline(text) {
    const escaped = disarm(text)
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => (index % 2 === 1 ? `<code>${escapeMarkup(part)}</code>` : escapeMarkup(part)))
        .join('')
        .replace(BLOCK_START, BREAK);
    // Two dollar signs would start a formula.
    return escaped.indexOf('$') === escaped.lastIndexOf('$') ? escaped : escaped.replaceAll('$', '<span>$</span>');
}
/** Like `inline`, but lines and paragraphs stay apart. */
function paragraph(text) {
    const lines = text.split(/\r\n?|\n/).map(inline);
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}
/** A path, a command or a name, as code on one line. */
function code(text) {
    const line = disarm(text);
    return /^[^`<|]+$/.test(line) ? `\`${line}\`` : `<code>${escapeMarkup(line)}</code>`;
}
/**
 * A code block that its text cannot end. Comment openers, closing keywords and `[skip ci]` are broken even here, because
 * markers and squashed commit messages are read from the raw text. Where bytes matter, check that the result includes
 * the text.
 */
function fenced(text, language = '') {
    const body = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r+\n?/g, '\n')
        .replace(UNPRINTABLE, '\ufffd')
        .replace(COMMENT, `$&${BREAK}`)
        .replace(CLOSING_KEYWORD, `$&${BREAK}`)
        .replace(SKIP_CI, `[${BREAK}$1]`)
        .replace(/\n$/, '');
    const longest = (body.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language.replace(/[^\w+-]/g, '')}\n${body}\n${fence}`;
}
/** One line for a title, a status or a commit message, where Markdown means nothing but references and trailers do. */
function plain(text) {
    return disarm(text).replace(LAYOUT_TAG, `$&${BREAK}`);
}
/** A folded section. Both arguments are already safe. */
function details(summary, body) {
    return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function disarm(text) {
    const printable = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/\s/g, ' ').replace(UNPRINTABLE, '');
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(printable).replace(SKIP_CI, '($1)').replace(EVERY_TRIGGER, `$&${BREAK}`).replace(TRAILER, `$&${BREAK}`);
}
function escapeMarkup(text) {
    return text.replace(MARKUP, character => ENTITIES[character] ?? character);
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);


/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
function brief(text, length) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(text.trim(), length));
}
function bullets(lines, most) {
    const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
    return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n');
}
/** A link to an address that GitHub or the runner gave us. The label is already safe. */
function link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[\s()<>]/g, character => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}
const SEPARATOR = '\n\n';
const NOTICE = '_Shortened to fit. The JSON report has everything._';
/**
 * Joins blocks into at most `limit` bytes. Later blocks give way first: each takes a shorter form, and then they are
 * left out. No block is ever cut, so a fence or a `<details>` always closes. The first block always stays.
 */
function fit(blocks, limit) {
    const forms = blocks.map(block => (typeof block === 'string' ? [block] : block));
    const chosen = forms.map(([fullest = '']) => fullest);
    let size = chosen.reduce((sum, text) => sum + sizeOf(text), -SEPARATOR.length);
    if (size <= limit)
        return join(chosen);
    size += sizeOf(NOTICE);
    const choose = (index, text) => {
        if (text === undefined || size <= limit)
            return;
        size += sizeOf(text) - sizeOf(chosen[index] ?? '');
        chosen[index] = text;
    };
    const levels = forms.reduce((most, { length }) => Math.max(most, length), 0);
    for (let level = 1; level < levels; level++) {
        for (let index = forms.length - 1; index >= 0; index--)
            choose(index, forms[index]?.[level]);
    }
    for (let index = forms.length - 1; index > 0; index--)
        choose(index, '');
    return join(size <= limit ? [...chosen, NOTICE] : chosen);
}
function sizeOf(text) {
    return text === '' ? 0 : Buffer.byteLength(text) + SEPARATOR.length;
}
function join(texts) {
    return texts.filter(text => text !== '').join(SEPARATOR);
}
function location(path) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(path, 200));
}


/***/ }),

/***/ 3942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R0: () => (/* binding */ changesOrLookUp),
/* harmony export */   m2: () => (/* binding */ continued),
/* harmony export */   wv: () => (/* binding */ soleChange)
/* harmony export */ });
/* unused harmony export parseChangeReply */
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);


/** A reply with more is a model in a loop, and is read as if it broke off there. */
const MOST_CHANGES = 500;
const CUT_OFF = 'The reply ended before its first change was complete. Answer again, with fewer and smaller changes.';
const NOT_CLOSED = 'The change has no diff that ends in </diff>, and no script that ends in </script>, so it may be incomplete. Answer again, closing every tag.';
/** Reads a reply, and hands a look-up in it to `lookUp`. */
function changesOrLookUp(reply, lookUp) {
    const parsed = parseChangeReply(reply);
    if ('problem' in parsed)
        return parsed;
    return parsed.value.kind === 'look-up' ? lookUp(parsed.value) : { value: parsed.value };
}
function parseChangeReply({ text: raw, cutOff }) {
    const { text, more } = splitOffMore(raw.replaceAll('\r\n', '\n'));
    const lookUp = lookUpIn(text);
    // A command may hold anything, a diff included, so what comes first decides.
    const opensWithRun = /^[ \t]*<(run>|change[\s>])|^(?:--- |diff --git|<{5})/im.exec(text)?.[1]?.toLowerCase() === 'run>';
    const blocks = blocksIn(opensWithRun ? text.replace(RUN, '') : text);
    if (blocks.length > 0) {
        const last = blocks.at(-1);
        // A cut-off change may have had more diffs to come, so only its closing tag proves it whole.
        const unfinished = last && (last.broken || (cutOff && !last.closed)) ? last : undefined;
        const changes = blocks.filter(block => block !== unfinished).map(toChange);
        if (changes.length === 0)
            return { problem: cutOff ? CUT_OFF : NOT_CLOSED };
        if (changes.some(change => change.script || (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .containsEdit */ .ey)(change.edit))) {
            return { value: { kind: 'changes', changes, unfinished: unfinished && toChange(unfinished), more } };
        }
        return { problem: 'No <change> holds a diff. Put one, with its --- and +++ lines, between <diff> and </diff>.' };
    }
    if (opensWithRun && !lookUp)
        return { problem: 'The <run> has no end. Answer again, closing it with </run>.' };
    if ((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .containsEdit */ .ey)(text) && !opensWithRun) {
        const token = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .doubtfulToken */ .t2)(text);
        if (token)
            return { problem: `The diff ends in ${token}. Answer again, with the diff between <diff> and </diff>.` };
        return cutOff
            ? { problem: CUT_OFF }
            : { value: { kind: 'changes', changes: [toChange({ fields: {}, diffs: [text] })], more } };
    }
    if (lookUp)
        return { value: { kind: 'look-up', ...lookUp } };
    for (const kind of ['give-up', 'no-change']) {
        const reason = contentsOf(kind, text)[0]?.content;
        if (reason !== undefined || new RegExp(`<${kind}\\s*/>`, 'i').test(text))
            return { value: { kind, reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(reason?.trim() ?? '', 4000) } };
    }
    return { problem: cutOff ? CUT_OFF : 'The reply holds no <change> with a diff, no <no-change> and no <give-up>.' };
}
const RUN = /<run>([^]*?)(?:<\/run>|$)/gi;
function lookUpIn(text) {
    const run = [...text.matchAll(RUN)].flatMap(([whole, command]) => (/<\/run>$/i.test(whole) && bareScript(command)) || []);
    const rest = text.replace(/<run>(?:(?!<run>)[^])*?<\/run>/gi, '');
    const search = contentsOf('search', rest).flatMap(({ attributes, content }) => {
        const glob = /\bin\s*=\s*(["']?)(.+?)\1\s*$/.exec(attributes)?.[2];
        return linesOf(content).map(line => ({ text: line.trim().replace(/^`([^`]+)`$/, '$1'), in: glob }));
    });
    const files = contentsOf('need-files', rest).flatMap(({ content }) => linesOf(content).map(barePath).filter(Boolean));
    return search.length + files.length + run.length > 0 ? { search, files, run } : undefined;
}
/** Without the fence or the CDATA section that a model may put around it. */
function bareScript(text) {
    return text
        .trim()
        .replace(/^```\w*\n([^]*)\n```$|^<!\[CDATA\[([^]*)\]\]>$/, '$1$2')
        .replaceAll('\0', '')
        .trim();
}
/** `<more>` counts only after the last diff, and where a line of a diff could not start. The reply may end within the tag. */
function splitOffMore(text) {
    // In a bare diff, `</diff>` is a line of some file.
    const tagsEnd = blocksIn(text).length > 0 ? Math.max(text.lastIndexOf('</diff>'), text.lastIndexOf('</script>')) : 0;
    const diffsEnd = Math.max(tagsEnd, text.lastIndexOf('>>>>> REPLACE'), 0);
    const tag = (diffsEnd > 0 ? /<more\s*\/?>|<m(?:o(?:re?)?)?$/i : /^<more\s*\/?>/im).exec(text.slice(diffsEnd));
    return tag ? { text: text.slice(0, diffsEnd + tag.index), more: true } : { text };
}
/** What stands between each opening tag of this name and its closing tag. */
function contentsOf(name, text) {
    const closed = text.split(new RegExp(`</${name}>`, 'i')).slice(0, -1);
    return closed.flatMap(part => {
        const [attributes, content] = part
            .split(new RegExp(`<${name}((?: [^<>\\n]*)?)>`, 'i'))
            .slice(1)
            .slice(-2);
        return content === undefined ? [] : { attributes: attributes, content };
    });
}
function linesOf(content) {
    return content.split('\n').filter(line => line.trim());
}
function barePath(line) {
    return line.trim().replace(/^[-*]\s+|[`"]/g, '');
}
function toChange({ fields, diffs }) {
    return {
        summary: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(fields.summary ?? ''), 200),
        category: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(fields.category ?? '').toLowerCase(), 30) || 'other',
        why: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(fields.why?.trim() ?? '', 2000),
        edit: diffs.map(diff => diff.replace(/^\s*<!\[CDATA\[([^]*)\]\]>\s*$/, '$1')).join('\n'),
        ...(fields.script?.trim() && { script: bareScript(fields.script) }),
        ...(fields.repeat?.trim() && { repeat: bareScript(fields.repeat) }),
        dependsOn: (fields['depends-on']?.match(/\d+/g) ?? []).map(Number),
    };
}
function blocksIn(text) {
    const blocks = [];
    // A model may loop on a tag that it never closes, and a search for the end of each would take minutes.
    const lastClosed = new Map([...text.matchAll(/<\/([\w-]+)>/g)].map(match => [match[1], match.index]));
    const opening = /<change(?:\s[^<>\n]*)?>(?=\s*(?:<[\w-]+>|$))/gi;
    for (let end = 0, left = MOST_CHANGES, match; (match = opening.exec(text)); left--) {
        if (left === 0)
            return [...blocks, { fields: {}, diffs: [], broken: true }];
        // Within a bare diff or a SEARCH block, the tag is a line of some file.
        const before = text.slice(end, match.index);
        const inSearch = before.lastIndexOf('<<<<< SEARCH') > before.lastIndexOf('>>>>> REPLACE');
        const isContent = inSearch || (!before.endsWith('\n') && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .containsEdit */ .ey)(before));
        if (isContent && blocks.length === 0)
            break;
        if (isContent)
            continue;
        const block = { fields: {}, diffs: [] };
        end = opening.lastIndex = readBlock(text, opening.lastIndex, block, lastClosed);
        blocks.push(block);
    }
    return blocks;
}
/** Fills the block from the tags that follow, and returns where it ends. */
function readBlock(text, from, block, lastClosed) {
    const next = /<(\/?)([\w-]+)(?:\s[^<>\n]*)?>/g;
    next.lastIndex = from;
    for (let match; (match = next.exec(text));) {
        const [, slash, written = ''] = match;
        const name = written.toLowerCase();
        if (name === 'change') {
            block.closed = Boolean(slash);
            return slash ? next.lastIndex : match.index;
        }
        const isEdit = name === 'diff' || name === 'script';
        if (slash || (!isEdit && (lastClosed.get(written) ?? -1) < match.index))
            continue;
        const end = name === 'diff'
            ? endOfDiff(text, match.index, next.lastIndex)
            : name === 'script'
                ? endOfScript(text, next.lastIndex)
                : endOfField(text, written, next.lastIndex);
        if (name === 'diff')
            block.diffs.push(text.slice(next.lastIndex, end));
        else if (name === 'script')
            block.fields.script = joinScripts([block.fields.script, text.slice(next.lastIndex, end)]) ?? '';
        else if (end !== undefined)
            block.fields[name] = text.slice(next.lastIndex, end);
        if (end !== undefined)
            next.lastIndex = end;
        else if (isEdit) {
            block.broken = true;
            return text.length;
        }
    }
    block.broken = block.diffs.length === 0 && !block.fields.script;
    return text.length;
}
/** A script that edits HTML has closing tags of its own, so its end is the one that another of our tags follows. */
function endOfScript(text, from) {
    const end = text.slice(from).search(/<\/script>\s*(?:<\/?(?:change|diff|summary|category|why|repeat|depends-on)>|$)/i);
    return end < 0 ? undefined : from + end;
}
function joinScripts(scripts) {
    return scripts.filter(Boolean).join('\n') || undefined;
}
/** One change that does all that these do, described as the first is. */
function asOne(changes) {
    const script = joinScripts(changes.map(change => change.script));
    return { ...changes[0], edit: changes.map(change => change.edit).join('\n'), ...(script && { script }) };
}
/** A field that was never closed must not swallow the diff after it. */
function endOfField(text, name, from) {
    const end = text.indexOf(`</${name}>`, from);
    return end < 0 || /^<\/diff>/m.test(text.slice(from, end)) ? undefined : end;
}
/** A line of a diff starts with a marker, and a SEARCH block has its own end, so content never closes the tag. */
function endOfDiff(text, tagStart, from) {
    const before = text.slice(text.lastIndexOf('\n', tagStart) + 1, tagStart);
    const indent = before.trim() === '' ? before : '';
    const lines = /^.*$/gm;
    lines.lastIndex = from;
    let end;
    for (let inSearch = false, match; end === undefined && (match = lines.exec(text)); lines.lastIndex++) {
        const [line] = match;
        if (/^<{5,} *SEARCH/.test(line))
            inSearch = true;
        else if (/^>{5,} *REPLACE/.test(line))
            inSearch = false;
        else if (inSearch)
            continue;
        else if (line.startsWith('</diff>') || line.startsWith(`${indent}</diff>`))
            return match.index;
        else if (line.startsWith('</change>'))
            end = match.index;
    }
    // The tag was written at the end of the last line, or left out.
    const body = text.slice(from, end);
    const closing = /(?<![ \t])[ \t]*<\/diff>\s*(?:(?:<\/change>\s*)?$|<\/change>\s*(?=\n<change>))/.exec(body);
    return closing ? from + closing.index : end;
}
/** A reply that was asked for one change, as one, however many it holds. Nothing when part of it is missing. */
function soleChange(reply) {
    if (reply.kind !== 'changes' || reply.unfinished)
        return undefined;
    return asOne(reply.changes);
}
/** Joins a reply to the changes that ended in `<more>`. Its first change goes on with the last of them. */
function continued(before, reply) {
    const last = before.at(-1);
    if (!last || reply.kind === 'give-up')
        return reply;
    if (reply.kind === 'no-change')
        return { kind: 'changes', changes: [...before] };
    const [first, ...others] = reply.changes;
    const renumbered = others.map(change => ({
        ...change,
        dependsOn: change.dependsOn.map(at => at + before.length - 1),
    }));
    return { ...reply, changes: [...before.with(-1, asOne([last, first])), ...renumbered] };
}


/***/ })

};
