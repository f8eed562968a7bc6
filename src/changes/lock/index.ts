export { lockAccount, type LockAccount, type LockNotice } from './account.js'
export { describeLockAccount } from './describe.js'
