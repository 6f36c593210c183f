package bytefall.app;

import android.Manifest;
import android.app.Activity;
import android.content.Intent;
import android.media.projection.MediaProjectionConfig;
import android.media.projection.MediaProjectionManager;
import android.os.Build;
import android.provider.Settings;
import android.util.Base64;
import androidx.activity.result.ActivityResult;
import com.getcapacitor.JSObject;
import com.getcapacitor.PermissionState;
import com.getcapacitor.Plugin;
import com.getcapacitor.PluginCall;
import com.getcapacitor.PluginMethod;
import com.getcapacitor.annotation.ActivityCallback;
import com.getcapacitor.annotation.CapacitorPlugin;
import com.getcapacitor.annotation.Permission;
import com.getcapacitor.annotation.PermissionCallback;

/** Whatever the phone is playing. Its types are in js-glue/native/types.d.ts. */
@CapacitorPlugin(
        name = "OtherApps",
        permissions = {
            @Permission(alias = "sound", strings = Manifest.permission.RECORD_AUDIO),
            @Permission(alias = "notice", strings = Manifest.permission.POST_NOTIFICATIONS)
        })
public class OtherAppsPlugin extends Plugin implements SoundSink {
    private volatile boolean wanted;
    private volatile boolean inFront = true;
    private OutputMix mix;
    private Songs songs;

    @Override
    public void load() {
        songs = new Songs(getContext(), song -> notifyListeners("song", song));
    }

    @PluginMethod
    public void start(PluginCall call) {
        wanted = true;
        if (getPermissionState("sound") == PermissionState.GRANTED) {
            askToCapture(call);
            return;
        }
        // The notification holds STOP. Listening goes ahead if only that is refused.
        String[] aliases = Build.VERSION.SDK_INT >= 33
                ? new String[] {"sound", "notice"}
                : new String[] {"sound"};
        requestPermissionForAliases(aliases, call, "askToCapture");
    }

    @PermissionCallback
    private void askToCapture(PluginCall call) {
        if (getPermissionState("sound") != PermissionState.GRANTED) {
            call.reject("The audio permission was refused.", "NoPermission");
        } else if (!wanted) {
            call.reject("Listening was called off.", "AbortError");
        } else if (Build.VERSION.SDK_INT < 29) {
            listenToMix(call);
        } else {
            MediaProjectionManager manager =
                    getContext().getSystemService(MediaProjectionManager.class);
            Intent question = Build.VERSION.SDK_INT >= 34
                    ? manager.createScreenCaptureIntent(
                            MediaProjectionConfig.createConfigForDefaultDisplay())
                    : manager.createScreenCaptureIntent();
            startActivityForResult(call, question, "capture");
        }
    }

    @ActivityCallback
    private void capture(PluginCall call, ActivityResult answer) {
        if (call == null) return;
        if (!wanted || answer.getResultCode() != Activity.RESULT_OK) {
            call.reject("Capturing was refused.", "NotAllowedError");
            return;
        }
        CaptureService.start(getContext(), answer.getData(), this);
        call.resolve();
    }

    private void listenToMix(PluginCall call) {
        try {
            mix = new OutputMix(this);
            call.resolve();
        } catch (RuntimeException unsupported) {
            call.reject("The output cannot be heard.", "NotReadableError");
        }
    }

    @PluginMethod
    public void stop(PluginCall call) {
        stopListening();
        call.resolve();
    }

    private void stopListening() {
        wanted = false;
        if (mix != null) mix.close();
        mix = null;
        if (Build.VERSION.SDK_INT >= 29) CaptureService.stop(getContext());
    }

    @Override
    public void hear(byte[] samples, int length, int rate) {
        if (!inFront) return;
        String encoded = Base64.encodeToString(samples, 0, length, Base64.NO_WRAP);
        notifyListeners("sound", new JSObject().put("samples", encoded).put("rate", rate));
    }

    @Override
    public void end() {
        notifyListeners("ended", new JSObject());
    }

    @PluginMethod
    public void followSong(PluginCall call) {
        getActivity().runOnUiThread(songs::follow);
        call.resolve();
    }

    @PluginMethod
    public void allowControl(PluginCall call) {
        getActivity().startActivity(new Intent(Settings.ACTION_NOTIFICATION_LISTENER_SETTINGS));
        call.resolve();
    }

    @PluginMethod
    public void control(PluginCall call) {
        getActivity().runOnUiThread(() -> songs.control(call.getString("action", "")));
        call.resolve();
    }

    @Override
    protected void handleOnPause() {
        inFront = false;
    }

    @Override
    protected void handleOnResume() {
        inFront = true;
        // The player may be back from allowing it.
        if (hasListeners("song")) songs.follow();
    }

    @Override
    protected void handleOnDestroy() {
        stopListening();
        songs.close();
    }
}
