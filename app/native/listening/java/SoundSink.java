package bytefall.app;

interface SoundSink {
    /** 16-bit little-endian samples, left and right in turn. The length is in bytes. */
    void hear(byte[] samples, int length, int rate);

    /** Android or the player stopped the sound, not the page. */
    void end();
}
