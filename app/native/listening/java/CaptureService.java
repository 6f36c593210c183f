package bytefall.app;

import android.annotation.SuppressLint;
import android.app.Activity;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.Service;
import android.content.Context;
import android.content.Intent;
import android.content.pm.ServiceInfo;
import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioPlaybackCaptureConfiguration;
import android.media.AudioRecord;
import android.media.projection.MediaProjection;
import android.media.projection.MediaProjectionManager;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import androidx.annotation.RequiresApi;

/** Hears other apps as a screen recorder does, which Android allows only behind a notification. */
@RequiresApi(29)
public class CaptureService extends Service {
    private static final int RATE = 48_000;
    private static final int CHUNK_BYTES = 4 * RATE / 25;
    private static final String CHANNEL = "listening";
    private static final String CONSENT = "consent";

    private static volatile SoundSink sink;

    private volatile MediaProjection projection;

    static void start(Context context, Intent consent, SoundSink listener) {
        sink = listener;
        context.startForegroundService(
                new Intent(context, CaptureService.class).putExtra(CONSENT, consent));
    }

    static void stop(Context context) {
        sink = null;
        context.stopService(new Intent(context, CaptureService.class));
    }

    /** The notification's STOP comes here too, with no consent. */
    @Override
    public int onStartCommand(Intent intent, int flags, int startId) {
        Intent consent = intent.getParcelableExtra(CONSENT);
        try {
            if (consent == null) stopSelf();
            else if (projection == null) capture(consent);
        } catch (RuntimeException refused) {
            stopSelf();
        }
        return START_NOT_STICKY;
    }

    @SuppressLint("MissingPermission") // The plugin has asked.
    private void capture(Intent consent) {
        startForeground(1, notification(), ServiceInfo.FOREGROUND_SERVICE_TYPE_MEDIA_PROJECTION);
        projection = getSystemService(MediaProjectionManager.class)
                .getMediaProjection(Activity.RESULT_OK, consent);
        projection.registerCallback(new MediaProjection.Callback() {
            @Override
            public void onStop() {
                stopSelf();
            }
        }, new Handler(Looper.getMainLooper()));
        AudioRecord record = new AudioRecord.Builder()
                .setAudioPlaybackCaptureConfig(
                        new AudioPlaybackCaptureConfiguration.Builder(projection)
                                .addMatchingUsage(AudioAttributes.USAGE_MEDIA)
                                .addMatchingUsage(AudioAttributes.USAGE_GAME)
                                .addMatchingUsage(AudioAttributes.USAGE_UNKNOWN)
                                .build())
                .setAudioFormat(new AudioFormat.Builder()
                        .setEncoding(AudioFormat.ENCODING_PCM_16BIT)
                        .setSampleRate(RATE)
                        .setChannelMask(AudioFormat.CHANNEL_IN_STEREO)
                        .build())
                .setBufferSizeInBytes(4 * CHUNK_BYTES)
                .build();
        record.startRecording();
        new Thread(() -> passOn(record), "capture").start();
    }

    private void passOn(AudioRecord record) {
        byte[] chunk = new byte[CHUNK_BYTES];
        while (projection != null) {
            int length = record.read(chunk, 0, chunk.length);
            SoundSink listener = sink;
            if (length < 0 || listener == null) break;
            if (length > 0) listener.hear(chunk, length, RATE);
        }
        record.release();
        if (projection != null) stopSelf();
    }

    private Notification notification() {
        getSystemService(NotificationManager.class).createNotificationChannel(
                new NotificationChannel(CHANNEL, "Listening", NotificationManager.IMPORTANCE_LOW));
        PendingIntent stop = PendingIntent.getService(
                this, 0, new Intent(this, CaptureService.class), PendingIntent.FLAG_IMMUTABLE);
        return new Notification.Builder(this, CHANNEL)
                .setSmallIcon(R.drawable.art)
                .setContentTitle("Listening to other apps")
                .setContentText("For the visualizer. Nothing is recorded.")
                .addAction(new Notification.Action.Builder(null, "STOP", stop).build())
                .setOngoing(true)
                .build();
    }

    @Override
    public void onDestroy() {
        MediaProjection ended = projection;
        projection = null;
        if (ended != null) ended.stop();
        SoundSink listener = sink;
        sink = null;
        if (listener != null) listener.end();
    }

    @Override
    public IBinder onBind(Intent intent) {
        return null;
    }
}
