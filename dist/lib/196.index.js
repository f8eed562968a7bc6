export const id = 196;
export const ids = [196,856];
export const modules = {

/***/ 7856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxyFor),
/* harmony export */   s: () => (/* binding */ fetchThrough)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2327);



/**
 * A `fetch` that goes through the proxy, if there is one, and gives up after `silence` milliseconds without data.
 * With 0 it waits for ever. Node's own `fetch` can do neither.
 */
async function fetchThrough(proxy, silence) {
    // undici is CommonJS, and not every bundler gives its exports by name.
    const { default: undici } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19));
    const timeouts = { headersTimeout: silence, bodyTimeout: silence };
    const dispatcher = proxy ? new undici.ProxyAgent({ uri: proxy.href, ...timeouts }) : new undici.Agent(timeouts);
    const through = (input, init) => undici.fetch(input, { ...init, dispatcher });
    // undici's types and Node's describe the same function, in versions that do not match.
    return through;
}
/**
 * The proxy that the usual variables name for this address, as curl reads them. undici's `EnvHttpProxyAgent` does not
 * serve here: it ignores the subnets that self-hosted runners list in `no_proxy`.
 */
function proxyFor(url, env) {
    const variable = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
    const read = (name) => (env[name] || env[name.toUpperCase()] || '').trim();
    const proxy = read(variable);
    const exemptions = read('no_proxy')
        .toLowerCase()
        .split(/[\s,]+/);
    if (!proxy || exemptions.some(entry => entry && exempts(entry, url)))
        return undefined;
    const address = (0,_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .httpUrl */ .q3)(proxy.includes('://') ? proxy : `http://${proxy}`);
    if (address)
        return address;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${variable} must be an http or https URL. Correct it, or add ${url.hostname} to no_proxy.`);
}
function exempts(entry, url) {
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (entry === '*' || entry === host)
        return true;
    if (entry.includes('/'))
        return inSubnet(host, entry);
    const [, name = '', port] = /^(?:\*?\.)?\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? [];
    if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80')))
        return false;
    return host === name || (!(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) && host.endsWith(`.${name}`));
}
function inSubnet(host, subnet) {
    const [, network = '', bits] = /^(.*)\/(\d+)$/.exec(subnet) ?? [];
    const version = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host);
    if (!version || (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(network) !== version || Number(bits) > (version === 4 ? 32 : 128))
        return false;
    const family = version === 4 ? 'ipv4' : 'ipv6';
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    list.addSubnet(network, Number(bits), family);
    return list.check(host, family);
}


/***/ }),

/***/ 435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ tariffOf),
/* harmony export */   h: () => (/* binding */ costOf)
/* harmony export */ });
/** OpenAI's list prices of December 2026. */
const BUILT_IN = new Map([
    ['gpt-6.2-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6-sol', { input: 2, output: 10, cached: 0.2, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-terra', { input: 1, output: 5, cacheWrite: 1.25 }],
    ['gpt-6-luna', { input: 0.1, output: 0.5, cacheWrite: 0.125 }],
    ['gpt-6-astra', { input: 10, output: 50, cacheWrite: 12.5 }],
]);
/** The user's price for a model, or else the built-in one. */
function tariffOf(model, given) {
    if (Object.hasOwn(given, model))
        return given[model];
    return given['*'] ?? BUILT_IN.get(model.replace(/^openai\/|-\d{4}-\d\d-\d\d$/g, ''));
}
/** In US dollars. */
function costOf(tokens, tariff) {
    const { input, cached, cacheWrites, output } = tokens;
    const reading = (input - cached - cacheWrites) * tariff.input +
        cached * (tariff.cached ?? tariff.input) +
        cacheWrites * (tariff.cacheWrite ?? tariff.input);
    const writing = output * tariff.output;
    return (input > (tariff.longAbove ?? Infinity) ? reading * 2 + writing * 1.5 : reading + writing) / 1e6;
}


/***/ })

};
