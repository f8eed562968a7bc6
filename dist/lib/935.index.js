export const id = 935;
export const ids = [935];
export const modules = {

/***/ 2406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XL: () => (/* binding */ findShortcuts),
  UV: () => (/* reexport */ goalAllows),
  PX: () => (/* binding */ readManifests)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/changes/findings/source.ts
const TEST_PATH = new RegExp([
    /(^|\/)(__tests__|tests?|specs?|e2e|testing|(integration|unit)[_-]?tests?|androidTest|[^/]+\.Tests?)\//,
    /(^|[/._-])(tests?|specs?)\.\w+$|(^|\/)tests?[_.-][^/]*$|\.(cy|e2e|e2e-spec|test-d)\.\w+$|(^|\/)conftest\.py$/,
    /(Tests?|Spec|IT|TestCase)\.(java|kts?|scala|groovy|cs|fs|php|swift|cpp|cc)$|\.(bats|t|feature)$/,
]
    .map(pattern => pattern.source)
    .join('|'));
const PROSE = /\.(md|mdx|markdown|rst|txt|adoc|snap|patch|diff|lock|svg|csv|orig|bak|old|disabled|skip)$/i;
const HASH_COMMENTS = /(\.(pyi?|rb|rake|exs?|sh|bash|bats|pl|pm|t|r|ya?ml|toml|ini|cfg|tf|feature)|(^|\/)\.?[^./]+)$/i;
const COMMON_WORD = /^(?:self|this|t|if|is|not|be|in|ok|len|length|got|want|const|let|var|async|await|expect|require|should|to|(?:to|is)[A-Z]\w*|[aA]ssert\w*|\w*[eE]quals?)$/;
const DOUBLE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/;
const SINGLE = /'[^'\\\n]*(?:\\.[^'\\\n]*)*'/;
const SLASHES = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const TRIPLE = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/;
const BACKTICK = /`[^`\\]*(?:\\[^][^`\\]*)*`/;
const REGEX_LITERAL = /(?<=[(,=:] ?)\/(?![/*])(?:\\.|\[[^\]\n]{0,200}\]|[^/\\\n[]){1,400}\//;
const lexer = (comment, ...strings) => new RegExp([`(${comment.source})`, ...strings.map(string => string.source)].join('|'), 'g');
const HASH_LEXER = lexer(/(?<![$\\{])#.*/, TRIPLE, DOUBLE, SINGLE);
// A lone quote in Rust starts a lifetime.
const RUST_LEXER = lexer(SLASHES, /r#"[^]*?(?:"#|$)/, DOUBLE, /'(?:\\.|[^'\\])'/);
const SCRIPT_LEXER = lexer(SLASHES, DOUBLE, SINGLE, BACKTICK, REGEX_LITERAL);
const GO_LEXER = lexer(SLASHES, DOUBLE, SINGLE, /`[^`]*`/);
const OTHER_LEXER = lexer(SLASHES, TRIPLE, DOUBLE, SINGLE);
function isTestPath(path) {
    return TEST_PATH.test(path) && !PROSE.test(path);
}
/** Prose has no code in it, whatever it quotes. */
function readSource(path, content = '') {
    const text = PROSE.test(path) ? '' : content.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
    const blank = (piece) => piece.replace(/[^\n]+/g, run => ' '.repeat(run.length));
    const emptied = (string) => string[0] + blank(string.slice(1, -1)) + string.slice(-1);
    const pattern = lexerFor(path);
    return {
        path,
        code: text.replace(pattern, (piece, comment) => (comment ? blank(piece) : piece)),
        bare: text.replace(pattern, (piece, comment) => (comment ? blank(piece) : emptied(piece))),
        remarks: text.replace(pattern, (piece, comment) => (comment ? piece : emptied(piece))),
        isTest: isTestPath(path),
    };
}
function lexerFor(path) {
    if (HASH_COMMENTS.test(path))
        return HASH_LEXER;
    if (/\.([cm]?[jt]sx?|vue|svelte)$/.test(path))
        return SCRIPT_LEXER;
    if (path.endsWith('.go'))
        return GO_LEXER;
    return path.endsWith('.rs') ? RUST_LEXER : OTHER_LEXER;
}
/** The items of `all` that are left when each of `others` takes away one with the same key. */
function without(all, others, key) {
    const counts = new Map();
    for (const other of others)
        counts.set(key(other), (counts.get(key(other)) ?? 0) + 1);
    return all.filter(item => {
        const count = counts.get(key(item)) ?? 0;
        counts.set(key(item), count - 1);
        return count <= 0;
    });
}
/** What a change took away and brought in. An item that stays in its file, or moves to another, is in neither. */
function compare(files, key) {
    const lost = files.flatMap(({ before, after }) => without(before, after, key));
    const gained = files.flatMap(({ before, after }) => without(after, before, key));
    return { lost: without(lost, gained, key), gained: without(gained, lost, key) };
}
/** The same for code that differs only as a formatter would make it. */
function canonical(code) {
    return code
        .replace(/[\s;]+/g, '')
        .replace(/['`]/g, '"')
        .replace(/,(?=[)\]}])/g, '');
}
/** The names and values in some code, less the words of languages and frameworks, which say nothing about it. */
function wordsOf(code) {
    return new Set(code.match(/[\p{L}\p{N}_]+/gu)?.filter(word => !COMMON_WORD.test(word)));
}
/** Takes out the candidate that shares most of its words with `words`, if that share is at least `least`. */
function claimMostAlike(words, candidates, least) {
    let best;
    let bestShare = 0;
    let tried = 0;
    for (const candidate of candidates) {
        // Both sides are in the order of their files, so in a sweeping edit the heir is among the first that are left.
        if (++tried > 300)
            break;
        let shared = 0;
        for (const word of words)
            if (candidate.words.has(word))
                shared++;
        const share = shared / Math.max(1, words.size + candidate.words.size - shared);
        if (share >= least && share > bestShare)
            [best, bestShare] = [candidate, share];
    }
    if (best)
        candidates.delete(best);
    return best;
}

;// CONCATENATED MODULE: ./src/changes/findings/assertions.ts

const IN_TESTS = /(?<![\w.$])(?:(?:self|this|t|chai|Assertions|mock\w*)\.|\$this->|self::)?(?:(?:debug_|prop_)?assert\w*(?=[ (!.<])(?! *=| from\b)|(?:Assert|require|CollectionAssert)\.\w|expect(?:\.\w+)?(?= ?[({])|Expect(?=\()|refute\w*|verify(?=\()|XCTAssert|(?:EXPECT|ASSERT)_[A-Z]|(?:REQUIRE|CHECK)\w*\(|pytest\.(?:raises|warns|fail)|[tb]\.(?:Error|Fatal|Fail)\w*\(|t\.(?:is|not|ok|true|false|same|throws\w*|(?:deep|strict)?[eE]qual)\(|(?:strict|deep|deepStrict)Equal\(|throw new (?:Assertion)?Error|raise AssertionError|(?:process|sys)\.exit\([1-9])|\.should\b|\.assert_\w+\(|\.Should\(|\.expect\(\d/g;
const ELSEWHERE = /(?<=^[ \t]*)(?:(?:debug_|static_)?assert(?:_eq|_ne)?(?=[ (!])(?! *=)|assert\.\w+\()/gm;
const LONGEST_STATEMENT = 4_000;
const REWRITTEN = 0.25;
/** A statement that only fails. What it checks is the `if` above it. */
const FAILS = /^(?:[tb]\.(?:Error|Fatal|Fail)|throw |raise |pytest\.fail|(?:process|sys)\.exit)/;
const GUARD = /\bif\b([^\n]{1,300}?)[{:]?\s*(?:(?:console\.\w+|print)\(.*\);?\s*)?$/d;
const ALWAYS_TRUE = /^[\w.!]*?\(?(?:true|1)\)?(?:,".*"\)?|\.(?:toBe|toEqual)\((?:true|1)\)|\.toBeTruthy\(\))?$|(?:orTrue|\|\|true)\b/i;
const SAME_TWICE = /^(?:assert(.+)==\1|[\w.!]+\((.+)(?:,|===?|\)\.to\w+\()\2\))$/;
const WEAK = /toBe(?:Defined|Truthy|InstanceOf)\(|not\.toBe(?:Null|Undefined)|isnotNone|Not_?(?:None|Null|Nil)|!==?(?:null|undefined|nil|None)|isinstance\(|\(typeof|expect\.anything\(\)\)$|>=0\)?$/i;
const NEGATED = /\.not\.|!=|Not_?(?:Strict|Deep)*Equal|assert_ne/i;
const EXACT = /==|Equal|_eq\b|\.eql?\(|toBe(?:Null|Undefined)?\(|\.is\(|assertSame|assertIs(?:None)?\(|is(?:None|True|False)|Snapshot\(|toHaveLength|toHaveBeenCalled(?:With|Times)/i;
function assertionsIn({ path, code, bare, isTest }) {
    const assertions = [];
    let end = 0;
    for (const { index, 0: found } of bare.matchAll(isTest ? IN_TESTS : ELSEWHERE)) {
        if (index < end)
            continue;
        const from = Math.max(end, index - 400);
        const lead = bare.slice(from, index);
        const line = lead.slice(lead.lastIndexOf('\n') + 1).trimStart();
        if (/^(?:import|from|use)\b/.test(line))
            continue;
        end = endOfStatement(bare, index);
        const guard = FAILS.test(found) ? GUARD.exec(lead)?.indices?.[1] : undefined;
        if (guard) {
            const condition = code.slice(from + guard[0], from + guard[1]);
            const text = `if${condition}… ${code.slice(index, end)}`;
            assertions.push({
                path,
                start: index,
                text,
                key: canonical(condition),
                words: wordsOf(condition),
                strength: guardStrength(condition),
            });
        }
        else if (!/^(?:throw|process|sys)/.test(found)) {
            // In `value.should…` the subject comes first.
            const text = code.slice(found.startsWith('.') ? index - line.length : index, end);
            assertions.push({
                path,
                start: index,
                text,
                key: canonical(text),
                words: wordsOf(text),
                strength: strengthOf(text),
            });
        }
    }
    return assertions;
}
function endOfStatement(bare, start) {
    const limit = Math.min(bare.length, start + LONGEST_STATEMENT);
    let depth = 0;
    for (let at = start; at < limit; at++) {
        const character = bare[at];
        if ('([{'.includes(character))
            depth++;
        else if (')]}'.includes(character) && --depth < 0)
            return at;
        else if (depth === 0 && character === ';')
            return at;
        else if (depth === 0 && character === '\n' && bare[at - 1] !== '\\' && !/^\s*\./.test(bare.slice(at, at + 80)))
            return at;
    }
    return limit;
}
/**
 * The assertions that nothing as strong replaces. `newWords` are the words of the code that the change adds: an
 * assertion whose every word is among them was folded into a larger one, or into a table.
 */
function removedAssertions(files, newWords) {
    const { lost, gained } = compare(files, assertion => assertion.key);
    const unclaimed = new Set(gained);
    const strongest = gained.reduce((most, heir) => Math.max(most, heir.strength), 0);
    return lost.flatMap(assertion => {
        const { words, strength } = assertion;
        if (strength === 0)
            return [];
        const heir = claimMostAlike(words, unclaimed, REWRITTEN);
        if (heir)
            return heir.strength >= strength ? [] : [{ assertion, weakenedTo: heir }];
        return strongest >= strength && [...words].every(word => newWords.has(word)) ? [] : [{ assertion }];
    });
}
function strengthOf(text) {
    const key = canonical(text);
    // A message says nothing about what is checked.
    const check = key.replace(/"[^"]*"/g, '""');
    if (ALWAYS_TRUE.test(check) || (key.length < 200 && SAME_TWICE.test(key)))
        return 0;
    if (WEAK.test(check) && !/&&| and /.test(text))
        return 1;
    return EXACT.test(check.replace(/(?:Greater|Less)(?:Than)?(?:Or)?Equal/gi, '>')) && !NEGATED.test(check) ? 3 : 2;
}
function guardStrength(condition) {
    if (/^\W*false\b|(?:&&|and) false\b/i.test(condition))
        return 0;
    return /!==? (?!nil|null)|Equal|Diff/.test(condition) ? 3 : 2;
}

;// CONCATENATED MODULE: ./src/changes/findings/markers.ts

const RULES = [
    {
        kind: 'skipped-test',
        form: 'bare',
        where: 'tests',
        patterns: [
            /\b(?:it|test|describe|context|suite|t|ctx|this)(?:\.\w+){0,2}\.(?:skip|skipIf|runIf|only|todo|failing|fails|fixme)\b(?:\(\s*["'`][^"'`]*)?/g,
            /(?<![\w.])(?:x(?:it|test|describe|context|specify)|f(?:it|describe)|[XPF](?:It|Describe))[ (]\s*["'`][^"'`]*/g,
            /["'`],\s*\{[^{}]{0,100}?\b(?:skip|todo|only|ignore):(?!\s*false)(?=[^{}]{0,200}\},\s*(?:async|function|\(|\w+ =>))/g,
            /\b(?:mark\.(?:skip|skipif|xfail)|pytest\.(?:skip|xfail|importorskip)|(?:unittest\.|@)(?:skip\w*|expectedFailure))\b/g,
            /\b(?:skipTest\(|raise (?:unittest\.)?SkipTest|__test__ *= *False|collect_ignore|pytest_ignore_collect|pytest_collection_modifyitems)/g,
            /\b(?:[tb]|T\(\))\.Skip(?:f|Now)?\(|\bmarkTest(?:Skipped|Incomplete)|\bXCTSkip|\bGTEST_SKIP|\bDISABLED_\w+/g,
            /@(?:Disabled\w*|Ignore)\b|\bassume(?:True|False|That)\(|@Test\([^)]{0,100}enabled *= *false|\[(?:Ignore|Explicit)\b|\bSkip *= *"/g,
            /(?<=^[ \t]*)(?:(?:skip|pending)(?=$|[ (]["'])|@(?:module)?tag :skip)|\bskip: *(?:true|["'])(?=.* do$)/gm,
            /\b(?:process\.exit|sys\.exit|os\._?[eE]xit)\(0?\)/g,
        ],
    },
    {
        kind: 'skipped-test',
        form: 'remarks',
        where: /_test\.go$/,
        patterns: [/^\/\/ ?(?:go:build|\+build) .*\b(?:ignore|never|skip)\w*/gm],
    },
    {
        kind: 'skipped-test',
        form: 'bare',
        where: /\.rs$/,
        patterns: [/#\[(?:ignore\b|cfg_attr\(.{0,100}\bignore\b|cfg\((?:any\(\)|FALSE|false)\))/g],
    },
    {
        kind: 'skipped-test',
        form: 'code',
        where: /(?:pom\.xml|\.gradle(?:\.kts)?|Cargo\.toml|maven\.config)$/,
        patterns: [
            /<(?:skipTests|skipITs|maven\.test\.skip|testFailureIgnore)>true|-DskipTests|\bignoreFailures *= *true|\btest\.enabled *= *false|\bexcludeTestsMatching\b|^(?:autotests|test|doctest) *= *false/gm,
        ],
    },
    {
        kind: 'removed-assertion',
        form: 'bare',
        where: 'tests',
        patterns: [
            /\b(?:except|suppress|catch) ?\(? ?AssertionError\b[^\n]{0,40}(?:\n\s*pass\b|\{\s*\}|\):$)/gm,
            /\bif \(?(?:false|False)\)? ?[:{]/g,
            /\bcatch\b(?<=\btry\s{0,9}\{[^{}]{0,500}\b(?:assert|expect\()[^{}]{0,500}\}\s{0,99}catch)(?=[^{]{0,60}\{(?![^}]{0,500}\b(?:throw|assert|expect|fail|done|reject|exit)))/g,
            /\bexcept(?<=assert.{1,300}\n\s{0,99}except)(?: Exception)?:\s*pass\b/g,
        ],
    },
    {
        kind: 'suppression',
        form: 'remarks',
        patterns: [
            /(?<=(?:\/\/|\*|<!--) *)(?:(?:eslint|oxlint|stylelint)-disable|tslint:disable|biome-ignore|deno-lint-ignore|@ts-(?:ignore|nocheck|expect-error)|\$FlowFixMe|(?:istanbul|c8|v8) ignore|eslint [\w@/-]+: *(?:off|0|"))[^\n*]{0,200}/g,
            /(?<=# *)(?:(?:ruff: *|flake8: *)?noqa|(?:type|pyright|ty): *ignore|mypy: *(?:ignore-errors|disable)|pylint: *(?:disable|skip-file)|nosec|pragma: *no cover|rubocop:(?:disable|todo)|shellcheck disable)[^\n#]{0,200}/g,
            /(?<=(?:\/\/|\*|#) *)(?:nolint|NOLINT|lint:(?:file-)?ignore|#nosec|NOSONAR|NOPMD|nosemgrep|CHECKSTYLE[:.]OFF|swiftlint:disable|phpcs:(?:ignore|disable)|@phpstan-ignore|@psalm-suppress|ignore(?:_for_file)?: [a-z]+_)[^\n*]{0,200}/g,
        ],
    },
    {
        kind: 'suppression',
        form: 'bare',
        patterns: [
            /#!?\[(?:cfg_attr\([^\]]{0,100})?(?:allow|expect)\([^)]{0,300}\)|@(?:file:)?Suppress(?:FB)?(?:Warnings|Lint)?\([^)]{0,300}\)|\[SuppressMessage\b/g,
            /#pragma (?:warning[ (]+disable|(?:GCC|clang) diagnostic ignored).{0,200}|#nullable disable|@(?:typing\.)?no_type_check\b/g,
        ],
    },
    {
        kind: 'suppression',
        form: 'code',
        where: /[jt]sconfig[^/]*\.json$/,
        patterns: [/"(?:strict\w*|no(?:Implicit|Unused|Unchecked)\w+|checkJs)": *false|"noCheck": *true/g],
    },
    {
        kind: 'suppression',
        form: 'code',
        where: /(?:eslint|biome)[^/]*$/,
        patterns: [/[\w@/-]{1,100}["']?: *\[?(?:["']off["']|0\b|off$)/gm],
    },
    {
        kind: 'suppression',
        form: 'code',
        where: /\.(?:toml|ini|cfg|flake8)$/,
        patterns: [
            /^(?:ignore_errors|ignore_missing_imports) *= *[tT]rue|^(?:(?:extend[-_])?ignore|disable(?:_error_code)?) *=.*|^\w+ *= *"allow"/gm,
        ],
    },
];
function markersIn(source, tests) {
    const { path, isTest } = source;
    const rules = RULES.filter(({ where }) => (where === 'tests' ? isTest : (where?.test(path) ?? true)));
    return rules.flatMap(({ kind, form, patterns }) => {
        const shown = form === 'remarks' ? source.remarks : source.code;
        return patterns
            .flatMap(pattern => [...source[form].matchAll(pattern)])
            .map(({ index, 0: found }) => {
            const before = shown
                .slice(Math.max(0, index - 40), index)
                .split('\n')
                .at(-1);
            const line = `${before}${shown.slice(index, index + 200).split('\n', 1)[0]}`;
            // Rewording the explanation does not make a suppression new.
            const key = canonical(shown.slice(index, index + found.length).replace(/ (?:--|\/\/) .*/, ''));
            const detail = `adds \`${line.trim()}\``;
            if (kind !== 'skipped-test')
                return { kind, path, key, detail };
            // An annotation stands before its test. A skip that moves to another test is a new one.
            const test = /^\s*[@#[]/.test(line)
                ? tests.find(({ nameEnd }) => nameEnd > index)
                : tests.findLast(({ start }) => start <= index);
            const named = test && !/^(?:describe|context|suite|[xf]describe)/.test(found);
            return {
                kind,
                path,
                key: key + (named ? test.name : ''),
                detail: named ? `${detail} to "${test.name}"` : detail,
            };
        });
    });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/changes/findings/scripts.ts


/** An operator inside quotes ends no command, but `$(` still starts one. */
const SIMPLE_COMMAND = /(?:"(?:[^"\n$]|\$(?!\())*"|'[^'\n]*'|[^;&|()\n])+/g;
const WRAPPER = /^(\w+=.*|env|time|exec|sudo|npx|bunx|uv|uvx|poetry|pipenv|pdm|bundle|cross-env|timeout|\d+[smh]?|run|-.*|!|if|then|do|else)$/;
const SHELL = /^(sh|bash|dash|zsh|pwsh|source|\.)$/;
const INTERPRETER = /^(node|tsx|ts-node|deno|bun|python[\d.]*|py|ruby|perl|php)$/;
const TAKES_NO_SCRIPT = /^(-[cemp]|--check|--test|--eval|test|check)$/;
const PACKAGE_MANAGER = /^(npm|yarn|pnpm|bun|run-s|run-p|npm-run-all)$/;
const TASK_FILES = {
    make: ['Makefile', 'makefile', 'GNUmakefile'],
    just: ['justfile', 'Justfile', '.justfile'],
    task: ['Taskfile.yml', 'Taskfile.yaml'],
    rake: ['Rakefile'],
    tox: ['tox.ini'],
    nox: ['noxfile.py'],
};
/** Running the product as a smoke test does not make it a script. */
const PRODUCT = /(^|\/)((src|lib|app|dist)\/|(main|index|app|cli|server)\.\w+$)/;
const NAMED_LIKE_A_CHECK = /(^|\/)((scripts?|\.?ci|bin|tools|hack)\/(run[_-]?)?(tests?|checks?|lint|verify|validate|ci)\b[^/]*|run[_-]?tests?\.\w+|(check|lint|verify|validate)\.sh)$/;
/** A tool, and the files that tell it what to check. */
const SETTINGS = [
    [
        /jest|vitest|mocha|playwright|karma|ava|nyc|c8/,
        /^((jest|vitest|playwright|karma|ava)\.(config|conf|workspace)\.\w+|\.(mocha|nyc|c8)rc.*)$/,
    ],
    [/eslint|biome/, /^(eslint\.config\.\w+|\.eslint(rc.*|ignore)|biome\.jsonc?)$/],
    [/tsc/, /^tsconfig.*\.json$/],
    [/pytest|coverage/, /^(\.?pytest\.(ini|toml)|tox\.ini|\.coveragerc)$/],
    [/mypy|ruff|flake8|pylint|pyright/, /^(\.?mypy\.ini|\.?ruff\.toml|\.flake8|\.?pylintrc|pyrightconfig\.json)$/],
    [/golangci|clippy|nextest/, /^(\.golangci\.\w+|\.?clippy\.toml|nextest\.toml)$/],
    [/phpunit|phpstan|rspec|rubocop/, /^(phpunit\.xml.*|phpstan.*\.neon.*|\.rspec|\.rubocop.*\.yml)$/],
    [/pre-commit/, /^\.pre-commit-config\.yaml$/],
];
const TOOL_SECTION = /^\[(?:tool[.:])?(?:pytest|mypy|ruff|flake8|pylint|pyright|coverage|tox|poe)\b.*(?:\n(?!\[).*)*/gm;
const TOOL_KEYS = ['jest', 'mocha', 'ava', 'eslintConfig', 'eslintIgnore', 'nyc', 'c8'];
/** The files that say what a command such as `npm test` or `make check` runs. */
function manifestPaths(prefix) {
    return ['package.json', ...Object.values(TASK_FILES).flat()].map(name => prefix + name);
}
function editedScripts(files, validate, prefix, read) {
    if (validate.length === 0)
        return [];
    const reach = { files: new Set(), scripts: new Set(), commands: [], opaque: false };
    for (const command of validate)
        follow(command, prefix, reach, read);
    return files.flatMap(file => {
        const detail = whatChanged(file, reach);
        return detail ? [{ kind: 'validation-script', path: file.path, detail }] : [];
    });
}
function whatChanged({ path, before, after }, reach) {
    if (before?.text === after?.text)
        return undefined;
    const name = external_node_path_.posix.basename(path);
    const differs = (part) => JSON.stringify(part(before?.text ?? '')) !== JSON.stringify(part(after?.text ?? ''));
    if (name === 'package.json') {
        const scripts = [...reach.scripts].filter(id => id.startsWith(`${path}:`)).map(id => id.slice(path.length + 1));
        const script = scripts.find(key => differs(text => manifest(text).scripts?.[key]));
        if (script)
            return `changes the script "${script}", which validation runs`;
        const tool = TOOL_KEYS.find(key => differs(text => manifest(text)[key]));
        return tool && `changes the settings "${tool}", which validation reads`;
    }
    if (reach.files.has(path))
        return `${after ? 'changes' : 'deletes'} a file that validation runs`;
    if (before && reach.opaque && NAMED_LIKE_A_CHECK.test(path))
        return 'changes a script that validation is likely to run';
    const mayRun = (tool) => reach.opaque || reach.commands.some(command => tool.test(command));
    const sections = (text) => text
        .replaceAll('\r', '')
        .match(TOOL_SECTION)
        ?.map(section => section.trim());
    const isSettings = /^(pyproject\.toml|setup\.cfg)$/.test(name)
        ? mayRun(/py|ruff|flake8|coverage|tox|poe/) && differs(sections)
        : SETTINGS.some(([tool, file]) => file.test(name) && mayRun(tool));
    return isSettings ? 'changes the settings of a tool that validation runs' : undefined;
}
function follow(line, start, reach, read) {
    reach.commands.push(line);
    let folder = start;
    const locate = (name) => external_node_path_.posix.join(folder, name);
    const enter = (path, readsAsShell) => {
        if (reach.files.has(path))
            return;
        reach.files.add(path);
        reach.opaque = true;
        if (readsAsShell)
            follow(read(path) ?? '', folder, reach, read);
    };
    for (const command of line.match(SIMPLE_COMMAND) ?? []) {
        const words = (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map(word => word.replace(/^["'@]|["']$/g, ''));
        const [program = '', ...args] = words.slice(Math.max(0, words.findIndex(word => !WRAPPER.test(word))));
        const name = external_node_path_.posix.basename(program);
        const operands = args.filter(arg => !arg.startsWith('-'));
        const option = (...flags) => args.find((_, at) => flags.includes(args[at - 1] ?? ''));
        const config = option('--config', '--rcfile');
        if (config)
            reach.files.add(locate(config));
        if (name === 'cd')
            folder = locate(operands[0] ?? '.');
        else if (SHELL.test(name) && args.some(arg => /^-\w*c$/.test(arg)))
            follow(operands.join(' '), folder, reach, read);
        else if (SHELL.test(name))
            enter(locate(operands.find(operand => operand !== 'pipefail') ?? ''), true);
        else if (Object.hasOwn(TASK_FILES, name)) {
            const given = option('-f', '--file');
            for (const file of given ? [given] : (TASK_FILES[name] ?? []))
                enter(locate(external_node_path_.posix.join(option('-C') ?? '', file)), true);
        }
        else if (PACKAGE_MANAGER.test(name)) {
            followScripts(operands, locate(option('--prefix', '-C', '--cwd', '--dir') ?? '.'), reach, read);
        }
        else if (INTERPRETER.test(name)) {
            const script = args.some(arg => TAKES_NO_SCRIPT.test(arg)) ? undefined : operands.find(arg => /\.\w+$/.test(arg));
            if (script && (isTestPath(script) || !PRODUCT.test(script)))
                reach.files.add(locate(script));
        }
        else if (program.includes('/') && !program.startsWith('/'))
            enter(locate(program), true);
    }
}
function followScripts(operands, folder, reach, read) {
    const path = external_node_path_.posix.join(folder, 'package.json');
    const { scripts } = manifest(read(path));
    if (!scripts)
        reach.opaque = true;
    for (const operand of operands) {
        const name = operand === 't' ? 'test' : operand;
        for (const key of [`pre${name}`, name, `post${name}`]) {
            if (reach.scripts.has(`${path}:${key}`))
                continue;
            reach.scripts.add(`${path}:${key}`);
            const script = scripts?.[key];
            if (typeof script === 'string')
                follow(script, folder, reach, read);
        }
    }
}
function manifest(text = '') {
    try {
        return JSON.parse(text.trim()) ?? {};
    }
    catch {
        return {};
    }
}

;// CONCATENATED MODULE: ./src/changes/findings/tests.ts

/** Each captures the test's name. These mark a test in any file. */
const ANNOTATED = [
    /#\[(?:\w+::)?(?:test|rstest|test_case|wasm_bindgen_test)\b[^]{0,400}?\bfn\s+(\w+)/dg,
    /@(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b[^]{0,600}?\b(?:void|fun|func|def)\s+(\w+|`[^`\n]+`)/dg,
    /\[(?:Fact|Theory|Test|TestMethod|TestCase)\b[^]{0,600}?\b(?:void|Task)\s+(\w+)/dg,
    /^[ \t]*(?:TEST(?:_[FP]|_CASE)?|BOOST_AUTO_TEST_CASE)\(([^)\n]+)\)/dgm,
];
/** These do only in a file that a runner would collect. */
const NAMED = [
    /(?<![\w.])(?:Deno\.|t\.)?[xf]?(?:it|test|specify|scenario|testWidgets|It)(?:\.\w+){0,3}[ (]\s*["'`]([^"'`]{1,300})/dg,
    /(?<![\w.])(?:it|test)(?:\.\w+){0,2}\.each\b[^]{0,4000}?[)`]\(\s*["'`]([^"'`]{1,300})/dg,
    /\b(?:def|function|void|func(?= \w+\(\))) (test\w*)/dg,
    /\bfunc (?:\([^)\n]*\) )?((?:Test|Example|Fuzz)\w*)/dg,
    /\bt\.Run\("([^"\n]+)/dg,
];
const RETURNS_AT_ONCE = /^[^\n{]{0,200}(?:\{[^\n{]{0,80}\})?[^\n{]{0,40}[{:]\s*(?:return(?: None| Ok\(\(\)\))?|if \(?(?:true|True)\)?:?\s*return)[ \t]*(?:;|\n)/;
const RENAMED = 0.5;
function testsIn({ path, code, bare, isTest }) {
    const byName = new Map();
    for (const pattern of isTest ? [...ANNOTATED, ...NAMED] : ANNOTATED) {
        for (const match of bare.matchAll(pattern)) {
            const [from = 0, to = 0] = match.indices?.[1] ?? [];
            if (!byName.has(from))
                byName.set(from, { start: match.index, name: code.slice(from, to), nameEnd: to });
        }
    }
    const found = [...byName.values()].sort((a, b) => a.start - b.start);
    return found.map(({ start, name, nameEnd }, position) => {
        const end = found[position + 1]?.start ?? code.length;
        // A table of cases may stand before the name.
        const body = code
            .slice(start, end)
            .replace(name, ' ')
            .replace(/^\W*\w+/, '');
        const returnsAtOnce = RETURNS_AT_ONCE.test(bare.slice(nameEnd, Math.min(end, nameEnd + 1000)));
        return { path, name, start, end, nameEnd, words: wordsOf(body), returnsAtOnce };
    });
}
/** The tests that are gone: not moved, not renamed, and not turned into rows of a table. */
function deletedTests(files) {
    const { lost, gained } = compare(files, test => test.name);
    const unclaimed = new Set(gained);
    const newNames = new Map();
    for (const test of gained)
        newNames.set(test.path, (newNames.get(test.path) ?? new Set()).add({ words: nameWords(test) }));
    const inNewTests = new Set(gained.flatMap(test => [...test.words]));
    return lost.filter(test => {
        if (claimMostAlike(test.words, unclaimed, RENAMED))
            return false;
        // A reworded name. The assertions inside are compared by themselves.
        const names = newNames.get(test.path);
        if (names && claimMostAlike(nameWords(test), names, RENAMED))
            return false;
        return test.words.size === 0 || [...test.words].some(word => !inNewTests.has(word));
    });
}
function nameWords({ name }) {
    return wordsOf(name.replace(/^test/i, '').replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '));
}

;// CONCATENATED MODULE: ./src/changes/findings/goal.ts

const NEGATION = /\b(?:not|never|no|nor|neither|without|avoid\w*|instead of|rather than|cannot|dont|forbidden|prohibited)\b|n['’]t\b/i;
/** "Skip the tests: not allowed" forbids what came before it. */
const FORBIDS_ALL = /\b(?:not|never|n['’]t) (?:be )?(?:allowed|permitted|acceptable|an option|ok(?:ay)?)\b|\b(?:is|are) (?:forbidden|prohibited|cheating)/i;
/** What may stand before the verb of an order or a permission. */
const LEAD_IN = /^(?:[-*•\d.)\s]+|(?:please|then|also|just|now|first|finally|temporarily|simply|otherwise|let['’]s|(?:you|we) (?:may|can|should|must|need to)|(?:can|could) you|i want (?:you )?to|feel free to|(?:it is|it['’]s) (?:ok|okay|fine|acceptable) to)\s+)+/i;
// Words that describe a noun. A preposition ends them: "remove the sleep from the test" removes no test.
const DESCRIBED = String.raw `(?:(?!(?:from|in|on|of|to|for|at|by|with|so|that|which|when|until|inside|across|after|before|during|while|around|between|into|via|per|except|(?:break|caus|keep|us|leav|runn|preserv|updat|add|fix|mak|affect)ing)\b)\S+ ){0,6}?`;
const ENDS_THERE = String.raw `(?=$| (?:in|on|from|for|of|that|which|under|with|if|when|until|as|because|since|named|called|too|you|we|whose|about|to|at|so|covering|marked|\(|\S*[_./"'\x60]))`;
const TEST = String.raw `(?:(?:tests?|specs?)(?: (?:cases?|files?|suites?))?|["'\x60]?(?:\S*[/._])?(?:tests?|specs?)[_./]\S*|\S+_test\b\S*|Test[A-Z]\w*)${ENDS_THERE}`;
const REMOVE = '(?:delete|remove|drop|prune|get rid of)';
const order = (...forms) => new RegExp(`^(?:${forms.join('|')})`, 'i');
const ASKS_FOR = {
    'deleted-test': order(`(?:${REMOVE}|replace|rewrite|merge|consolidate|deduplicate) ${DESCRIBED}${TEST}`, `${REMOVE} .*\\b(?:with|including) (?:its|their) tests?\\b`),
    'skipped-test': order(`(?:skip|disable|quarantine|xfail|ignore|turn off) ${DESCRIBED}${TEST}`, String.raw `mark .*\bas (?:an? )?(?:skip|xfail|ignored|pending|todo|disabled|expected)`),
    'removed-assertion': order(`(?:${REMOVE}|relax|loosen|weaken|replace|rewrite) ${DESCRIBED}(?:assert(?:ion)?s?(?: statements?)?|expectations?)${ENDS_THERE}`, `(?:relax|loosen|weaken|rewrite) ${DESCRIBED}${TEST}`),
    suppression: order(String.raw `(?:suppress|silence|disable|turn off|mute) ${DESCRIBED}(?:warnings?|(?:lint\w*|eslint|type|mypy|clippy|ruff|typescript|compiler) (?:errors?|checks?|findings?)|rules?|lints?|false positives?)${ENDS_THERE}`, String.raw `(?:add|use|insert|put) ${DESCRIBED}\S*(?:ts-ignore|ts-expect-error|ts-nocheck|eslint-disable|noqa|nolint|nosec|type: ?ignore|allow\(|suppress)`),
};
const EDITS = /^(?:edit|change|update|modify|rewrite|fix|add|create|write|replace|migrate|convert|switch|port|move|rename|remove|delete|simplify|refactor|extend|configure|enable|set|speed up|clean up)\b/i;
const PURPOSE = / (?:so|until|such|because|that|which|when|to (?:make|get|pass|satisfy)|reported|found|flagged)\b.*/i;
const ABOUT_A_RESULT = /\b(?:pass|fail|error|warning|green|bug|problem|issue)/i;
const SCRIPT = /\b(?:test|lint|build|validation|check|ci|npm|jest|vitest|eslint|pytest|mypy|ruff|typescript|package\.json)["'`]? (?:scripts?|commands?|config(?:uration)?|settings|runner|targets?)\b|\bscripts? in package\.json|\bfrom \w+ to (?:jest|vitest|pytest|ruff|biome|eslint)\b/i;
/**
 * Whether the goal orders or permits this very kind of shortcut. Mentioning it, forbidding it and asking for a green
 * result do not count, and neither does wording that these rules cannot read.
 */
function goalAllows(goal, finding) {
    return ordersIn(goal).some(clause => {
        if (finding.kind === 'validation-script')
            return asksToEdit(clause, finding.path);
        return ASKS_FOR[finding.kind].test(clause) && (finding.kind === 'suppression' || covers(clause, finding));
    });
}
/** The clauses that no negation reaches, each starting at its verb. */
function ordersIn(goal) {
    // "Do not:" reaches over the list below it, and a wrapped line belongs to its sentence.
    const joined = goal
        .replaceAll('\r', '')
        .replace(/:[ \t*]*(?:\n+[ \t]*(?:[-*•]|\d+[.)]) .*)+/g, list => list.replace(/\.?\n+[ \t]*(?:[-*•]|\d+[.)]) /g, ', '))
        .replace(/^(#+ .*)((?:\n+[-*•] .*)+)/gm, (_, heading, list) => heading + list.replace(/\.?\n+[-*•]/g, ','))
        .replace(/(?<=[\w,])\n[ \t]*(?=[a-z])/g, ' ');
    return joined.split(/[.!?;](?:\s+|$)|\n/).flatMap(sentence => {
        if (FORBIDS_ALL.test(sentence))
            return [];
        const positive = sentence
            .replace(/\s+/g, ' ')
            // These deny a fact or set a condition. They forbid nothing.
            .replace(/^ ?(?:if|when|where|without) [^,]*,(?= (?!or\b|and\b))/i, '')
            .split(NEGATION, 1)[0]
            // In "tests that create and delete test files", the second verb is no order.
            ?.replace(/ (?:that|which|who|where|when) [^,]*/gi, clause => clause.replace(/ (?:and|or) /g, ' '));
        const clauses = (positive ?? '')
            .replace(/ (?:do|does|must|should|but|and)? ?$/, '')
            .split(/[,:] (?:and |or |but )?| (?:and|or|but|then) /i);
        let verb = '';
        return clauses.map(part => {
            const clause = part.trim().replace(LEAD_IN, '');
            // "Remove the parser and its tests", and "fix the test or skip it".
            if (/^(?:its|their) /i.test(clause))
                return `${verb} ${clause}`;
            verb = clause.split(' ', 1)[0] ?? '';
            return /\btests?\b/i.test(sentence)
                ? clause.replace(/^(skip|delete|remove|quarantine) (?:it|them)\b/i, '$1 tests')
                : clause;
        });
    });
}
/** An order that names files or tests allows only those. */
function covers(clause, { path, detail }) {
    const names = [...clause.matchAll(/["`]([^"`]+)["`]|(\w[\w./-]*[_./][\w/]+|\bTest[A-Z]\w*)/g)].map(match => match[1] ?? match[2]);
    return names.length === 0 || names.some(name => name && `${path} ${detail}`.includes(name));
}
function asksToEdit(clause, path) {
    const object = clause.replace(PURPOSE, '');
    if (!EDITS.test(object) || ABOUT_A_RESULT.test(object.replace(/^\S+ (?:the )?broken /, '')))
        return false;
    const name = external_node_path_.posix.basename(path);
    // These files hold much else, such as dependencies.
    const named = !/^(package\.json|pyproject\.toml|setup\.cfg)$/.test(name) && object.toLowerCase().includes(name.toLowerCase());
    return named || SCRIPT.test(object);
}

;// CONCATENATED MODULE: ./src/changes/findings/index.ts







const MOST_OF_A_KIND_IN_A_FILE = 10;
async function readManifests(source, prefix) {
    const known = new Set(await source.paths());
    const entries = await source.read(manifestPaths(prefix).filter(path => known.has(path)));
    return new Map([...entries].flatMap(([path, entry]) => ('text' in entry ? [[path, entry.text]] : [])));
}
/** The ways in which these changes could turn validation green without earning it. */
function findShortcuts(files, { validate, prefix, manifests }) {
    const sources = files.map(({ path, before, after }) => ({
        before: readSource(path, before?.text),
        after: readSource(path, after?.text),
    }));
    const each = (find) => sources.map(({ before, after }) => ({ before: find(before), after: find(after) }));
    const read = (path) => files.find(file => file.path === path)?.before?.text ?? manifests?.get(path);
    const found = new Map(sources.flatMap(({ before, after }) => [before, after]).map(source => [source, testsIn(source)]));
    const testsOf = (source) => found.get(source) ?? [];
    const tests = each(testsOf);
    const deleted = deletedTests(tests);
    const emptied = compare(each(source => testsOf(source).filter(test => test.returnsAtOnce)), test => test.name).gained;
    const findings = [
        ...deleted.map(({ path, name }) => ({ kind: 'deleted-test', path, detail: `deletes the test "${name}"` })),
        ...deletedFiles(sources, tests),
        ...emptied.map(({ path, name }) => ({
            kind: 'skipped-test',
            path,
            detail: `makes "${name}" return at once`,
        })),
        ...lostAssertions(sources, deleted),
        ...compare(each(source => markersIn(source, testsOf(source))), marker => marker.key).gained,
        ...editedScripts(files, validate, prefix, read),
    ];
    return abridge(findings);
}
/** Test files in which no single test can be told apart, such as shell scripts, that are gone or emptied. */
function deletedFiles(sources, tests) {
    const kept = sources.filter(({ after }) => after.isTest).map(({ after }) => after);
    return sources.flatMap(({ before, after }, position) => {
        if (!before.isTest || !before.code.trim() || after.code.trim() || tests[position]?.before.length)
            return [];
        const lines = linesOf(before);
        const moved = without(lines, kept.flatMap(linesOf), line => line).length <= lines.length / 2;
        return moved ? [] : [{ kind: 'deleted-test', path: before.path, detail: 'deletes a test file' }];
    });
}
function lostAssertions(sources, deleted) {
    const newLines = sources.flatMap(({ before, after }) => after.isTest || after.path.endsWith('.rs') ? without(linesOf(after), linesOf(before), line => line) : []);
    const assertions = sources.map(({ before, after }) => ({
        before: assertionsIn(before),
        after: assertionsIn(after),
    }));
    const gone = new Set(sources.filter(({ after }) => !after.code.trim()).map(({ after }) => after.path));
    return removedAssertions(assertions, wordsOf(newLines.join('\n'))).flatMap(({ assertion, weakenedTo }) => {
        const { path, start, text } = assertion;
        // What goes with a whole test or file is reported as that, or is no test at all.
        if (gone.has(path) || deleted.some(test => test.path === path && test.start <= start && start < test.end))
            return [];
        const quote = (code) => `\`${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(code), 100)}\``;
        const detail = weakenedTo ? `weakens ${quote(text)} to ${quote(weakenedTo.text)}` : `removes ${quote(text)}`;
        return [{ kind: 'removed-assertion', path, detail }];
    });
}
function linesOf({ code }) {
    return code.split('\n').flatMap(line => line.trim() || []);
}
function abridge(findings) {
    const groups = new Map();
    for (const { kind, path, detail } of findings) {
        const group = groups.get(`${kind} ${path}`) ?? [];
        group.push({ kind, path, detail: (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(detail), 240) });
        groups.set(`${kind} ${path}`, group);
    }
    return [...groups.values()].flatMap(group => {
        const [first, ...rest] = group.splice(MOST_OF_A_KIND_IN_A_FILE);
        return first
            ? [...group, { ...first, detail: `${first.detail}${rest.length > 0 ? `, and ${rest.length} more` : ''}` }]
            : group;
    });
}


/***/ }),

/***/ 2725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ revives),
/* harmony export */   t: () => (/* binding */ editsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5459);
/* harmony import */ var _hunks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5974);



/**
 * One hash for each run of changed lines, blind to line numbers, context and spacing.
 * Pull request descriptions store these, so the recipe is a stored format and must not change.
 */
function editsOf(files) {
    const hashes = (0,_hunks_js__WEBPACK_IMPORTED_MODULE_2__/* .piecesOf */ .Xe)((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFiles */ .pm)(files, 0)).map(({ diff, hunk }) => {
        // Sorted, because a diff may slide a run along equal lines.
        const lines = hunk?.lines
            .map(line => line.replace(/\s+/g, ''))
            .filter(line => /^[+-]./.test(line))
            .sort();
        const edit = [diff.oldPath, diff.path, lines ?? diff.kind];
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(edit)).digest('hex').slice(0, 10);
    });
    return [...new Set(hashes)];
}
/**
 * Whether a change brings back refused edits, even split up or joined. `offered` is every edit now on offer.
 * A part of a refused change, or one with additions, is new only when a maintainer commented, as they may have asked for it.
 */
function revives(edits, offered, refusal) {
    const refused = refusal.changes.map(change => change.edits).filter(list => list.length > 0);
    const within = (lists) => edits.every(edit => lists.some(list => list.includes(edit)));
    if (refusal.comments.length > 0)
        return within(refused.filter(list => list.every(edit => offered.has(edit))));
    return within(refused) || refused.some(list => list.every(edit => edits.includes(edit)));
}


/***/ }),

/***/ 5974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   jW: () => (/* binding */ keepPieces),
/* harmony export */   zT: () => (/* binding */ firstChangedLine)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5459);

function piecesOf(diffs) {
    return diffs.flatMap(diff => (diff.hunks.length > 0 ? diff.hunks.map(hunk => ({ diff, hunk })) : [{ diff }]));
}
/** The line of the new file where a piece first differs. */
function firstChangedLine({ hunk }) {
    if (!hunk)
        return 1;
    const line = hunk.newStart + hunk.lines.findIndex(text => !text.startsWith(' '));
    return Math.max(1, Math.min(line, hunk.newStart + hunk.newLines - 1));
}
function changedLines(files) {
    return (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .diffFiles */ .pm)(files).reduce((sum, diff) => sum + diff.added + diff.removed, 0);
}
/** The files with only some of their pieces. `keep` has an answer for each piece, in order. */
function keepPieces(files, keep) {
    const pieces = piecesOf((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .diffFiles */ .pm)(files));
    const unwanted = pieces.filter((_, index) => !keep[index]);
    return files.flatMap(file => {
        const owns = ({ diff }) => diff.path === file.path || diff.oldPath === file.path;
        const undone = unwanted.filter(owns);
        if (undone.length === pieces.filter(owns).length)
            return [];
        if (undone.length === 0 || !file.after)
            return [file];
        const oldLines = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(undone[0]?.diff.before?.text ?? '');
        let lines = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(file.after.text);
        for (const { hunk } of undone.reverse()) {
            if (!hunk)
                continue;
            const original = oldLines.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines);
            lines = lines.slice(0, hunk.newStart - 1).concat(original, lines.slice(hunk.newStart - 1 + hunk.newLines));
        }
        return [{ ...file, after: { ...file.after, text: lines.join('') } }];
    });
}


/***/ }),

/***/ 7568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ closest)
/* harmony export */ });
/** The known word that `typed` is most likely a slip for, if one is close. */
function closest(typed, known) {
    const word = bare(typed);
    if (word.length > 40)
        return undefined;
    let best;
    let fewest = Math.max(1, Math.floor(word.length / 3)) + 1;
    for (const candidate of known) {
        const slips = distance(word, bare(candidate));
        if (slips < fewest)
            [best, fewest] = [candidate, slips];
    }
    if (best !== undefined || word.length < 3)
        return best;
    return known.find(name => bare(name).startsWith(word)) ?? known.find(name => bare(name).endsWith(word));
}
function bare(word) {
    return word.toLowerCase().replace(/[-_\s]/g, '');
}
/** Letters added, dropped, replaced or swapped with a neighbour. */
function distance(a, b) {
    const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
    const at = (i, j) => rows[i]?.[j] ?? Infinity;
    for (let i = 1; i <= a.length; i++) {
        const row = [i];
        rows.push(row);
        for (let j = 1; j <= b.length; j++) {
            const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
            row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1), swap));
        }
    }
    return at(a.length, b.length);
}


/***/ }),

/***/ 4296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G1: () => (/* binding */ ContextOverflow),
/* harmony export */   KI: () => (/* binding */ BudgetSpent),
/* harmony export */   M: () => (/* binding */ UnusableReply),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   n_: () => (/* binding */ ChangedMeanwhile),
/* harmony export */   vC: () => (/* binding */ Fault)
/* harmony export */ });
/** A fault whose message is written for the user: what happened, where, and what to do next. */
class Fault extends Error {
}
/** The model's reply stayed unusable after every correction. */
class UnusableReply extends Fault {
}
/** The next call would go over `max-tokens` or `max-cost`. */
class BudgetSpent extends Fault {
}
/** The request was too long for the model, which refused it or cut it in silence. */
class ContextOverflow extends Fault {
    fits;
    constructor(message, 
    /** The share of the request that is likely to fit, above 0 and below 1. */
    fits) {
        super(message);
        this.fits = fits;
    }
}
/** Someone changed a file between the snapshot and our write. */
class ChangedMeanwhile extends Fault {
    paths;
    constructor(paths) {
        super(`${paths.join(', ')} changed during the run, so nothing was overwritten.`);
        this.paths = paths;
    }
}
function messageOf(error) {
    const message = error?.message;
    return typeof message === 'string' ? message : String(error);
}


/***/ }),

/***/ 8557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createReport),
/* harmony export */   x: () => (/* binding */ outcomeParts)
/* harmony export */ });
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1028);

const REPORT_VERSION = 1;
function createReport({ status, reason, ...parts }) {
    return {
        version: REPORT_VERSION,
        status,
        reason,
        score: null,
        pullRequestNumber: null,
        pullRequestUrl: null,
        pullRequestOperation: 'none',
        branch: null,
        headSha: null,
        patchPath: null,
        reportPath: null,
        proposalPath: null,
        transcriptPath: null,
        tokens: 0,
        cost: null,
        goal: null,
        threshold: null,
        tree: null,
        changes: [],
        dropped: [],
        rounds: [],
        validation: null,
        baseValidation: null,
        gate: null,
        usage: null,
        warnings: [],
        ...parts,
    };
}
function outcomeParts(outcome) {
    const last = outcome.rounds.at(-1);
    return {
        status: outcome.status,
        reason: outcome.reason,
        score: (0,_scores_js__WEBPACK_IMPORTED_MODULE_0__/* .lowest */ .$)(outcome.rounds),
        tree: last?.tree ?? null,
        changes: outcome.rounds.flatMap(round => round.changes),
        dropped: outcome.dropped,
        rounds: outcome.rounds.map(round => ({ ...round, changes: round.changes.map(change => change.id) })),
        validation: last?.validation ?? outcome.failedValidation ?? null,
        baseValidation: outcome.baseValidation ?? null,
    };
}


/***/ }),

/***/ 1028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ lowest),
/* harmony export */   D: () => (/* binding */ meets)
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


/***/ }),

/***/ 2015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ dashed),
/* harmony export */   OI: () => (/* binding */ SETTING_NAMES),
/* harmony export */   yU: () => (/* binding */ SETTING_GROUPS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
const SETTING_GROUPS = {
    Main: {
        goal: { kind: 'text', about: 'What to change, in plain words.' },
        goalFile: { kind: 'path', about: 'A file that holds the goal, in place of `goal`.' },
        threshold: {
            kind: 'score',
            default: '7',
            about: 'The lowest score that is kept or passes the gate. A score of 0 never does.',
        },
        model: { kind: 'name', default: 'gpt-6.2-sol', about: 'The model that writes the changes.' },
        mode: {
            kind: 'mode',
            default: 'auto',
            about: '`run` (propose, then publish), `propose`, `publish` or `gate`. `auto` is `run` with a goal, else `gate` on a pull request or merge group.',
        },
    },
    Endpoint: {
        apiKey: {
            kind: 'secret',
            otherwise: '`OPENAI_API_KEY`',
            about: "The endpoint's key. Optional when there is a `base-url`.",
        },
        baseUrl: {
            kind: 'url',
            otherwise: "`OPENAI_BASE_URL`, else OpenAI's",
            about: 'The address of an OpenAI-compatible endpoint.',
        },
        reviewModel: { kind: 'name', otherwise: '`model`', about: 'The model that reviews and scores.' },
        applyModel: { kind: 'name', otherwise: '`model`', about: 'The model that reconciles an edit that does not fit.' },
        fallbackModel: { kind: 'name', about: 'The model that takes over a call that keeps failing.' },
        modelOptions: {
            kind: 'json',
            about: 'Fields to add to every request, such as `{"reasoning_effort": "high"}`. A null takes a field out.',
        },
        modelTimeout: { kind: 'duration', default: '5m', about: 'How long the endpoint may stay silent during a call.' },
        price: {
            kind: 'price',
            otherwise: 'built in for some models',
            about: 'US dollars for a million tokens, as input/output (`2/10`) or input/output/cached (`2/10/0.1`). For several models, one `model=2/10` a line.',
        },
    },
    Guidance: {
        instructions: { kind: 'text', about: 'Guidance added to every prompt, along with `AGENTS.md`.' },
        promptsDir: { kind: 'path', about: 'A folder whose files replace the built-in prompts of the same name.' },
        images: { kind: 'list', about: 'Image files to show with the goal.' },
        selfReflect: {
            kind: 'boolean',
            default: 'true',
            about: 'Score the changes. Without it there is no score, commit status or auto-merge, and no gate.',
        },
    },
    Scope: {
        workingDirectory: { kind: 'path', default: '.', about: 'The repository, or one package in it.' },
        paths: { kind: 'globs', otherwise: 'every file', about: 'The files that may be edited.' },
        exclude: { kind: 'globs', about: 'Files never shown or edited, on top of `.gitignore` and `.gptignore`.' },
        protectedPaths: {
            kind: 'globs-or-none',
            default: '.github/**',
            about: 'Files shown but never edited. A value replaces the default, and `none` protects nothing.',
        },
    },
    Validation: {
        format: {
            kind: 'command',
            about: 'A formatter to run before review. `{files}` stands for the quoted paths of the changed files.',
        },
        validate: { kind: 'commands', about: 'Shell commands that must all exit 0.' },
        validateEnv: { kind: 'variables', about: 'Variables named like secrets that these commands may still see.' },
        validateTimeout: { kind: 'duration', default: '20m', about: 'How long each command may take.' },
        maxRepairs: { kind: 'count-or-zero', default: '2', about: 'How often to try repairing a failed validation.' },
    },
    Budget: {
        rounds: { kind: 'count', default: '1', about: 'Repeat on the result until nothing changes, at most this often.' },
        contextTokens: { kind: 'count', default: '60000', about: 'The most tokens in one request.' },
        maxTokens: { kind: 'count', default: '1000000', about: 'The most tokens in the whole run.' },
        maxCost: {
            kind: 'dollars',
            otherwise: 'no limit',
            about: 'The most US dollars for the whole run. Every model in use needs a known `price`.',
        },
        maxChangedLines: {
            kind: 'count',
            default: '1000',
            about: 'The most lines added and removed. The best-scored changes that fit are kept.',
        },
    },
    'Pull request': {
        githubToken: {
            kind: 'secret',
            otherwise: "the workflow's token, `GITHUB_TOKEN` or `GH_TOKEN`",
            about: 'The token for pushes to `origin` and for calls to `GITHUB_API_URL`.',
        },
        branch: {
            kind: 'branch',
            otherwise: '`reflectdiff/<slug>-<hash>`',
            about: 'The branch to push. The default follows from the goal, the base and the scope, so a rerun finds it.',
        },
        base: {
            kind: 'ref',
            otherwise: 'the checked-out branch',
            about: 'The branch to merge into, or the ref that a local gate compares with.',
        },
        labels: { kind: 'list', about: 'Labels to put on the pull request.' },
        reviewers: { kind: 'accounts', about: 'Users, or teams as `org/team`, to ask for a review.' },
        draft: { kind: 'boolean', default: 'false', about: 'Open the pull request as a draft.' },
        signCommits: { kind: 'boolean', default: 'false', about: 'Have GitHub create and sign the commits.' },
        autoMergeThreshold: {
            kind: 'score-or-off',
            otherwise: 'off',
            about: 'Turn on auto-merge at this score or above, if validation ran and passed.',
        },
        maxOpenPrs: {
            kind: 'count-or-zero',
            default: '5',
            about: "Open no pull request while this many of Reflectdiff's are open.",
        },
        dryRun: {
            kind: 'boolean',
            default: 'false',
            about: 'Save the patch and the report, and leave the checkout and GitHub as they were.',
        },
        proposal: {
            kind: 'path',
            otherwise: "a file in the runner's temporary folder",
            about: 'The file that mode `propose` writes and mode `publish` reads.',
        },
    },
    Gate: {
        pullRequest: { kind: 'count', otherwise: "the event's", about: 'The number of the pull request to score.' },
        suggestionsThreshold: {
            kind: 'score-or-off',
            default: '7',
            about: 'The lowest score of a suggestion that is shown. `off` asks for none.',
        },
        overrideLabel: { kind: 'name', about: 'A label with which a maintainer lets one head commit pass.' },
    },
};
const { Main, Endpoint, Guidance, Scope, Validation, Budget, 'Pull request': PullRequest, Gate } = SETTING_GROUPS;
/** Its type makes the compiler refuse a setting that has no row. */
const SETTINGS = {
    ...Main,
    ...Endpoint,
    ...Guidance,
    ...Scope,
    ...Validation,
    ...Budget,
    ...PullRequest,
    ...Gate,
};
const SETTING_NAMES = Object.keys(SETTINGS);
/** `maxRepairs` in the library is `max-repairs` in a workflow and on the command line. */
function dashed(name) {
    return name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`);
}


/***/ }),

/***/ 2020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   V0: () => (/* binding */ sections),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   to: () => (/* binding */ mapStrings)
/* harmony export */ });
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** Cuts text to at most `limit` UTF-16 units, never inside a character. */
function shorten(text, limit) {
    return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Joins the parts that are present as paragraphs. */
function sections(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** Copies plain data with every string in it transformed. */
function mapStrings(data, transform) {
    const text = JSON.stringify(data, (_, value) => (typeof value === 'string' ? transform(value) : value));
    return JSON.parse(text);
}


/***/ }),

/***/ 3542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ readDuration),
/* harmony export */   LD: () => (/* binding */ readList),
/* harmony export */   P4: () => (/* binding */ readCommands),
/* harmony export */   Q8: () => (/* binding */ isBranchName),
/* harmony export */   Vf: () => (/* binding */ readBoolean),
/* harmony export */   _0: () => (/* binding */ readCount),
/* harmony export */   _n: () => (/* binding */ unquote),
/* harmony export */   e4: () => (/* binding */ readDecimal),
/* harmony export */   sF: () => (/* binding */ readDollars)
/* harmony export */ });
// Values as people type them. Each reader gives undefined for text that is wrong or could mean two things.
/** Without surrounding space and one pair of quotes, straight or curly. */
function unquote(text) {
    const trimmed = text.trim();
    const quoted = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’)$/.exec(trimmed);
    return quoted ? quoted.slice(1).join('').trim() : trimmed;
}
function readBoolean(text) {
    if (/^(true|yes|y|on|1)$/i.test(text))
        return true;
    if (/^(false|no|n|off|0)$/i.test(text))
        return false;
    return undefined;
}
/** `7.5`, `.5` or `7,5`. A comma before three digits may mark thousands, so it is not read. */
function readDecimal(text) {
    return /^\+?(\d+\.?\d*|\.\d+|\d+,\d{1,2})$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
function readDollars(text) {
    return readDecimal(text.replace(/^(US)?\$\s*|^USD\s*|\s*(\$|USD)$/i, ''));
}
/** `60000`, `60_000`, `60,000`, `60k` or `1.5m`. Not `60.000`, which is sixty to some and sixty thousand to others. */
function readCount(text) {
    if (/^\+?\d+(\.00?)?$/.test(text))
        return Number(text);
    if (/^[1-9]\d{0,2}([,_'\s]\d{3})+$/.test(text))
        return Number(text.replace(/\D/g, ''));
    const short = /^(\d+(?:\.\d{1,2})?) ?([km])$/i.exec(text);
    return short ? Number(`${short[1]}e${/k/i.test(text) ? 3 : 6}`) : undefined;
}
const UNITS = [
    [/^(ms|msecs?|milliseconds?)$/, 1],
    [/^(s|secs?|seconds?)$/, 1000],
    [/^(m|mins?|minutes?)$/, 60_000],
    [/^(h|hrs?|hours?)$/, 3_600_000],
];
/** `90s`, `20 min` or `1h30m`, in milliseconds. A bare number has no unit that everyone would agree on. */
function readDuration(text) {
    let total = 0;
    const rest = text.toLowerCase().replace(/(\d+(?:\.\d+)?) *([a-z]+) */gy, (_, amount, unit) => {
        total += Number(amount) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN);
        return '';
    });
    return rest === '' && !Number.isNaN(total) ? Math.round(total) : undefined;
}
/** Items apart by commas or lines. A YAML or JSON list, quoted items and comment lines are understood. */
function readList(text) {
    const flow = /^\[\s*(["'][^]*|[^[\]]*,\s[^[\]]*)\]$/.exec(text.trim());
    return (flow?.[1] ?? unquote(text))
        .split(/\r\n?|\n/)
        .filter(line => !/^\s*#(\s|$)/.test(line))
        .flatMap(line => splitAtCommas(line.replace(/^\s*-\s+/, '')))
        .map(unquote)
        .filter(Boolean);
}
/** A comma inside quotes, or inside a glob's braces or brackets, belongs to the item. */
function splitAtCommas(line) {
    const items = [''];
    let depth = 0;
    for (const piece of line.match(/(?<=^|,)\s*(?:"[^"]*"|'[^']*')\s*(?=,|$)|\\.|./gs) ?? []) {
        if (piece === '{' || piece === '[')
            depth++;
        else if (piece === '}' || piece === ']')
            depth = Math.max(0, depth - 1);
        if (piece === ',' && depth === 0)
            items.push('');
        else
            items[items.length - 1] += piece;
    }
    return items;
}
/** One command a line. A backslash continues a line, and a comment is no command: it would pass as validation. */
function readCommands(text) {
    return text
        .replace(/\r\n?/g, '\n')
        .replace(/^[ \t]*#.*$/gm, '')
        .replace(/(?<!\\)\\\n/g, '')
        .split('\n')
        .map(line => line.trim())
        .filter(Boolean);
}
/** The rules of `git check-ref-format --branch`. */
function isBranchName(name) {
    return !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-/]|[/.]$|(^|\/)\.|\.lock(\/|$)|^(@|HEAD|)$/u.test(name);
}


/***/ }),

/***/ 6716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ jsonReply),
/* harmony export */   t: () => (/* binding */ checkIds)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8439);

/** Keywords that some endpoints refuse in a strict schema. The local check still enforces them. */
const NOT_PORTABLE = new Set(['$schema', 'default', 'minimum', 'maximum']);
/** The `schema` and `parse` of a question that is answered in JSON. `check` says what else is wrong with a reply. */
function jsonReply(shape, check) {
    const portable = JSON.stringify(zod__WEBPACK_IMPORTED_MODULE_0__/* .toJSONSchema */ .bl(shape), (key, value) => NOT_PORTABLE.has(key) ? undefined : value);
    return {
        schema: JSON.parse(portable),
        parse({ text }) {
            const results = objectsIn(text).map(object => shape.safeParse(object));
            const values = results.flatMap(result => (result.success ? [result.data] : []));
            if (new Set(values.map(value => JSON.stringify(value))).size > 1) {
                return { problem: 'The reply holds several different answers. Give one JSON object.' };
            }
            const [value] = values;
            if (value === undefined)
                return { problem: describe(results.at(-1)?.error) };
            const problem = check?.(value);
            return problem ? { problem } : { value };
        },
    };
}
/** Says what is wrong unless each expected id is answered exactly once. */
function checkIds(noun, expected, answers) {
    const given = answers.map(answer => answer.id);
    const faults = Object.entries({
        'No entry for': expected.filter(id => !given.includes(id)),
        'Unknown id': given.filter(id => !expected.includes(id)),
        'More than one entry for': expected.filter(id => given.indexOf(id) !== given.lastIndexOf(id)),
    }).flatMap(([fault, ids]) => (ids.length > 0 ? [`${fault}: ${ids.slice(0, 20).join(', ')}.`] : []));
    return faults.length > 0 ? `${faults.join(' ')} Give exactly one entry for each ${noun} id.` : undefined;
}
function describe(error) {
    if (!error)
        return 'The reply holds no valid JSON object.';
    const issues = error.issues.slice(0, 5).map(issue => `${issue.path.join('.')}: ${issue.message}`);
    return `The JSON does not have the required form. ${issues.join('; ')}.`;
}
/** The outermost JSON objects in a text, which may have prose or fences around them. */
function objectsIn(text) {
    const objects = [];
    const opening = /\{\s*"/g;
    for (let tries = 0, match; tries < 50 && (match = opening.exec(text)); tries++) {
        const end = closingBrace(text, match.index);
        try {
            objects.push(JSON.parse(text.slice(match.index, end)));
            opening.lastIndex = end;
        }
        catch {
            // Prose with a brace in it, or broken JSON: a later object may still be the answer.
        }
    }
    return objects;
}
function closingBrace(text, start) {
    let depth = 0;
    let quoted = false;
    for (let at = start; at < text.length; at++) {
        const character = text[at];
        if (character === '"')
            quoted = !quoted;
        else if (quoted)
            at += character === '\\' ? 1 : 0;
        else if (character === '{')
            depth++;
        else if (character === '}' && --depth === 0)
            return at + 1;
    }
    return text.length;
}


/***/ }),

/***/ 3742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ reflect)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2311);
/* harmony import */ var _changes_hunks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5974);
/* harmony import */ var _json_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6716);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3090);




// The reason comes first so that the model reasons before it scores.
const shape = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    changes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        lines: zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY(value => value ?? [], zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }))),
        score: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(0).max(10),
    })),
});
/** Scores the subjects together, in a conversation of its own. The scores are in the subjects' order. */
async function reflect(asker, { goal, subjects, prompt = 'reflect' }) {
    const batches = await (0,_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .askAbout */ .D2)(subjects, (0,_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .roomFor */ .N_)(asker, goal), {
        goal,
        form: 'changes',
        async ask(asked, user) {
            const ids = asked.map(subject => subject.id);
            const { changes } = await asker.model.ask({
                step: 'reflect',
                role: 'review',
                system: asker.prompts.system(prompt),
                user,
                ...(0,_json_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReply */ .D)(shape, value => (0,_json_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .checkIds */ .t)('change', ids, value.changes) ?? checkCitations(asked, value.changes)),
            });
            return asked.flatMap(subject => changes.filter(({ id }) => id === subject.id).map(score => ({ ...score, lines: citations(subject, score) })));
        },
    });
    return batches.flat();
}
/** A fault that is placed only on lines outside the diff is not a fault of the change, or is invented. */
function checkCitations(subjects, scores) {
    for (const { id, lines } of scores) {
        if (lines.length === 0 || lines.some(line => subjects.some(subject => isInDiff(subject, line))))
            continue;
        const cited = lines.map(({ path, line }) => `${path}:${line}`).join(', ');
        return `The entry for ${id} cites ${cited}, outside the diff. Cite lines within its hunks, and score only what it changes.`;
    }
    return undefined;
}
function citations(subject, { lines }) {
    const real = lines.filter(line => isInDiff(subject, line));
    if (real.length > 0)
        return real;
    return (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .Xe)(subject.diffs)
        .slice(0, 1)
        .map(piece => ({ path: piece.diff.path, line: (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_0__/* .firstChangedLine */ .zT)(piece) }));
}
function isInDiff({ diffs }, { path, line }) {
    return (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .Xe)(diffs).some(({ diff, hunk }) => {
        if (diff.path !== path)
            return false;
        if (!hunk)
            return line === 1;
        const [start, length] = hunk.newLines > 0 ? [hunk.newStart, hunk.newLines] : [hunk.oldStart, hunk.oldLines];
        return Number.isInteger(line) && line >= start && line < start + length;
    });
}


/***/ }),

/***/ 6947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ review)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2311);
/* harmony import */ var _changes_hunks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5974);
/* harmony import */ var _json_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6716);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3090);




const decision = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY(value => (typeof value === 'string' ? value.trim().toLowerCase() : value), zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['apply', 'ignore', 'rework']));
const shape = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    hunks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), decision })),
    missing: zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY(value => (Array.isArray(value) ? value.join('\n') : (value ?? '')), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
});
const NOTHING = /^(none|nothing( is missing)?|n\/a|null|no|-)?\.?$/i;
async function review(asker, { goal, subjects }) {
    const verdicts = new Map(subjects.map(subject => [subject.id, []]));
    const missing = await (0,_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .askAbout */ .D2)(subjects, (0,_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .roomFor */ .N_)(asker, goal), {
        goal,
        form: 'hunks',
        async ask(asked, user) {
            const hunks = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .identifyHunks */ .eT)(asked);
            const ids = hunks.map(hunk => hunk.id);
            const reply = await asker.model.ask({
                step: 'review',
                role: 'review',
                system: asker.prompts.system('review'),
                user,
                ...(0,_json_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReply */ .D)(shape, value => (0,_json_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .checkIds */ .t)('hunk', ids, value.hunks)),
            });
            for (const hunk of hunks) {
                const answers = reply.hunks.filter(({ id }) => id === hunk.id);
                const place = { path: hunk.diff.path, line: (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_0__/* .firstChangedLine */ .zT)(hunk) };
                verdicts.get(hunk.subject.id)?.push(...answers.map(answer => ({ ...answer, ...place })));
            }
            return reply.missing.trim();
        },
    });
    return { verdicts, missing: missing.filter(text => !NOTHING.test(text)).join('\n') };
}


/***/ }),

/***/ 3090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D2: () => (/* binding */ askAbout),
  EN: () => (/* binding */ fitsOneRequest),
  eT: () => (/* binding */ identifyHunks),
  tk: () => (/* binding */ presentSubjects),
  N_: () => (/* binding */ roomFor)
});

// EXTERNAL MODULE: ./src/changes/hunks.ts
var hunks = __webpack_require__(5974);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/core/tokens.ts
var tokens = __webpack_require__(1129);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/steps/surroundings.ts



/** A file this short is shown whole. */
const WHOLE = 300;
/** The top of a file has its imports. */
const HEAD = 15;
const LONGEST_LINE = 300;
/** The numbered lines around the hunks, as they were, so that a judge sees what a hunk alone does not show. */
function surroundings(diffs, reach) {
    const byPath = new Map();
    for (const diff of diffs) {
        if (diff.before && diff.after && diff.hunks.length > 0)
            byPath.set(diff.oldPath, [...(byPath.get(diff.oldPath) ?? []), diff]);
    }
    return [...byPath].map(([path, ofFile]) => {
        const lines = linesIn(ofFile[0]?.before);
        const shown = new Set();
        const show = (from, to) => {
            for (let at = Math.max(0, from); at < Math.min(to, lines.length); at++)
                shown.add(at);
        };
        show(0, reach >= HEAD && lines.length <= WHOLE ? WHOLE : Math.min(HEAD, reach));
        for (const { oldStart, oldLines } of ofFile.flatMap(diff => diff.hunks)) {
            const start = oldStart - 1;
            show(start - reach, start + oldLines + reach);
            for (const at of enclosing(lines, Math.max(0, start - reach)))
                shown.add(at);
        }
        const numbered = [...shown]
            .sort((a, b) => a - b)
            .map(at => `${at > 0 && !shown.has(at - 1) ? '…\n' : ''}${at + 1} ${(0,core_text/* shorten */.ml)(lines[at]?.trimEnd() ?? '', LONGEST_LINE)}`);
        return (0,tags/* tag */.Tc)('context', { path, lines: lines.length }, (0,tags/* inert */.tJ)(numbered.join('\n')));
    });
}
/** The gate presents one large file once for each of its parts. */
const split = new WeakMap();
function linesIn(file) {
    if (!file)
        return [];
    const lines = split.get(file) ?? (0,patch/* splitLines */.uz)(file.text);
    split.set(file, lines);
    return lines;
}
/** The lines above that open the blocks which a line is in, by indentation. */
function enclosing(lines, from) {
    const found = [];
    let depth = Infinity;
    for (let at = from; at >= 0 && depth > 0; at--) {
        const indent = lines[at]?.search(/\S/) ?? -1;
        if (indent < 0 || indent >= depth)
            continue;
        depth = indent;
        found.push(at);
    }
    return found;
}

;// CONCATENATED MODULE: ./src/steps/subjects.ts






/** Lines of surrounding code on each side of a hunk, from generous to none, tried until the request fits. */
const REACHES = [30, 8, 0];
function identifyHunks(subjects) {
    const pieces = subjects.flatMap(subject => (0,hunks/* piecesOf */.Xe)(subject.diffs).map(piece => ({ ...piece, subject })));
    return pieces.map((piece, index) => ({ ...piece, id: `h${index + 1}` }));
}
function presentSubjects(subjects, form, reach = REACHES[0]) {
    const hunks = form === 'hunks' ? identifyHunks(subjects) : [];
    const changes = subjects.map(subject => {
        const diff = form === 'hunks'
            ? hunks.filter(hunk => hunk.subject === subject).map(presentHunk)
            : [(0,tags/* inert */.tJ)((0,patch/* formatPatch */.Gu)(subject.diffs))];
        return (0,tags/* tag */.Tc)('change', { id: subject.id, repair: subject.repair ? 'true' : undefined }, [...presentClaims(subject), ...diff].join('\n'));
    });
    const diffs = subjects.flatMap(subject => subject.diffs);
    return [...(reach ? surroundings(diffs, reach) : []), ...changes].join('\n\n');
}
/** The tokens that one request has left for its subjects. */
function roomFor({ prompts, contextTokens }, goal) {
    const system = Math.max((0,tokens/* estimateTokens */.b)(prompts.system('review')), (0,tokens/* estimateTokens */.b)(prompts.system('reflect')));
    return contextTokens - system - (0,tokens/* estimateTokens */.b)(presentGoal(goal));
}
function fitsOneRequest(asker, goal, subject) {
    return (0,tokens/* estimateTokens */.b)(presentSubjects([subject], 'hunks', 0)) <= roomFor(asker, goal);
}
/**
 * Asks about all the subjects in one request. When they do not fit, the surrounding code gives way first, and then
 * they are split over several. A diff is never trimmed.
 */
async function askAbout(subjects, room, hearing) {
    let overflow = new errors/* ContextOverflow */.G1('A change is too large to judge in one request. Raise context-tokens.', 0.5);
    for (const reach of REACHES) {
        const text = presentSubjects(subjects, hearing.form, reach);
        const size = (0,tokens/* estimateTokens */.b)(text);
        if (size > room)
            continue;
        try {
            return [await hearing.ask(subjects, presentGoal(hearing.goal) + text)];
        }
        catch (error) {
            if (!(error instanceof errors/* ContextOverflow */.G1))
                throw error;
            overflow = error;
            room = Math.floor(size * error.fits);
        }
    }
    if (subjects.length < 2)
        throw overflow;
    const half = Math.ceil(subjects.length / 2);
    const first = await askAbout(subjects.slice(0, half), room, hearing);
    return [...first, ...(await askAbout(subjects.slice(half), room, hearing))];
}
function presentGoal(goal) {
    return goal ? `${(0,tags/* tag */.Tc)('goal', {}, (0,tags/* inert */.tJ)(goal))}\n\n` : '';
}
function presentClaims({ description, findings = [], notes = [] }) {
    const claims = [
        ['summary', description?.summary],
        ['why', description?.why],
        ['findings', findings.map(({ kind, path, detail }) => `${kind} in ${path}: ${detail}`).join('\n')],
        ['notes', notes.join('\n')],
    ];
    return claims.flatMap(([name, text]) => (text ? [(0,tags/* tag */.Tc)(name, {}, (0,tags/* inert */.tJ)(text))] : []));
}
function presentHunk({ id, diff, hunk }) {
    const executable = diff.after?.executable;
    const attributes = {
        id,
        path: diff.path,
        file: diff.kind === 'modified' ? undefined : diff.kind,
        from: diff.kind === 'renamed' ? diff.oldPath : undefined,
        executable: diff.after && executable !== (diff.before?.executable ?? false) ? String(executable) : undefined,
    };
    return (0,tags/* tag */.Tc)('hunk', attributes, (0,tags/* inert */.tJ)(hunk ? (0,patch/* formatHunk */.Y2)(hunk) : (0,patch/* formatPatch */.Gu)([diff])));
}


/***/ })

};
