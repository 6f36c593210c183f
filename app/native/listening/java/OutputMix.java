package bytefall.app;

import android.media.audiofx.Visualizer;
import java.util.Timer;
import java.util.TimerTask;

/** Before Android 10, all that can be had of other apps is the output's last few 8-bit samples. */
final class OutputMix extends TimerTask {
    private final Visualizer visualizer = new Visualizer(0);
    private final Timer timer = new Timer("output-mix");
    private final byte[] wave = new byte[Visualizer.getCaptureSizeRange()[1]];
    private final SoundSink sink;
    private final int rate;
    private boolean closed;

    OutputMix(SoundSink sink) {
        this.sink = sink;
        visualizer.setCaptureSize(wave.length);
        visualizer.setEnabled(true);
        rate = visualizer.getSamplingRate() / 1000; // It is given in millihertz.
        timer.schedule(this, 0, 1000L * wave.length / rate);
    }

    @Override
    public synchronized void run() {
        if (closed || visualizer.getWaveForm(wave) != Visualizer.SUCCESS) return;
        byte[] samples = new byte[4 * wave.length];
        for (int at = 0; at < wave.length; at++) {
            // Unsigned becomes signed, as the high byte of both sides.
            samples[4 * at + 1] = samples[4 * at + 3] = (byte) (wave[at] ^ 0x80);
        }
        sink.hear(samples, samples.length, rate);
    }

    synchronized void close() {
        closed = true;
        timer.cancel();
        visualizer.release();
    }
}
