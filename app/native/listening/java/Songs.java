package bytefall.app;

import android.content.ComponentName;
import android.content.Context;
import android.media.MediaMetadata;
import android.media.session.MediaController;
import android.media.session.MediaSessionManager;
import android.media.session.PlaybackState;
import com.getcapacitor.JSObject;
import java.util.List;
import java.util.function.Consumer;

/** The song of whichever other app last played, and its buttons. Used on the main thread only. */
final class Songs extends MediaController.Callback
        implements MediaSessionManager.OnActiveSessionsChangedListener {
    private final Context context;
    private final MediaSessionManager sessions;
    private final Consumer<JSObject> listener;
    private MediaController player;
    private boolean allowed;

    Songs(Context context, Consumer<JSObject> listener) {
        this.context = context;
        this.listener = listener;
        sessions = context.getSystemService(MediaSessionManager.class);
    }

    void follow() {
        close();
        ComponentName access = new ComponentName(context, SongAccess.class);
        try {
            sessions.addOnActiveSessionsChangedListener(this, access);
            allowed = true;
            onActiveSessionsChanged(sessions.getActiveSessions(access));
        } catch (SecurityException notAllowed) {
            allowed = false;
            report();
        }
    }

    void control(String action) {
        if (player == null) return;
        MediaController.TransportControls buttons = player.getTransportControls();
        switch (action) {
            case "play" -> buttons.play();
            case "pause" -> buttons.pause();
            case "previous" -> buttons.skipToPrevious();
            case "next" -> buttons.skipToNext();
            default -> {}
        }
    }

    void close() {
        sessions.removeOnActiveSessionsChangedListener(this);
        watch(null);
    }

    /** Android lists the one that most recently played first. */
    @Override
    public void onActiveSessionsChanged(List<MediaController> players) {
        watch(players == null ? null : players.stream()
                .filter(each -> !each.getPackageName().equals(context.getPackageName()))
                .findFirst()
                .orElse(null));
        report();
    }

    @Override
    public void onMetadataChanged(MediaMetadata song) {
        report();
    }

    @Override
    public void onPlaybackStateChanged(PlaybackState state) {
        report();
    }

    private void watch(MediaController next) {
        if (player != null) player.unregisterCallback(this);
        player = next;
        if (player != null) player.registerCallback(this);
    }

    private void report() {
        MediaMetadata song = player == null ? null : player.getMetadata();
        PlaybackState state = player == null ? null : player.getPlaybackState();
        listener.accept(new JSObject()
                .put("allowed", allowed)
                .put("title", text(song, MediaMetadata.METADATA_KEY_TITLE))
                .put("artist", text(song, MediaMetadata.METADATA_KEY_ARTIST))
                .put("playing", state != null && state.getState() == PlaybackState.STATE_PLAYING));
    }

    private static String text(MediaMetadata song, String key) {
        String text = song == null ? null : song.getString(key);
        return text == null ? "" : text;
    }
}
