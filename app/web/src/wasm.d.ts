declare module 'ledge-runtime/ledge.wasm' {
    /** As build.js has it bundled. */
    const base64: string;
    export default base64;
}
