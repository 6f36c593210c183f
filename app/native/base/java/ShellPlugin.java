package bytefall.app;

import android.app.Activity;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.widget.Toast;
import androidx.activity.result.ActivityResult;
import com.getcapacitor.JSObject;
import com.getcapacitor.Plugin;
import com.getcapacitor.PluginCall;
import com.getcapacitor.PluginMethod;
import com.getcapacitor.annotation.ActivityCallback;
import com.getcapacitor.annotation.CapacitorPlugin;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** What a browser does and a WebView does not. Its types are in js-glue/native/types.d.ts. */
@CapacitorPlugin(name = "Shell")
public class ShellPlugin extends Plugin {
    private String textToSave;

    @PluginMethod
    public void describe(PluginCall call) {
        call.resolve(new JSObject()
                .put("flavour", getConfig().getString("flavour"))
                .put("address", getConfig().getString("address", "")));
    }

    @PluginMethod
    public void saveFile(PluginCall call) {
        // A waiting call is saved with the activity's state, which has no room for a backup.
        textToSave = (String) call.getData().remove("text");
        Intent picker = new Intent(Intent.ACTION_CREATE_DOCUMENT)
                .addCategory(Intent.CATEGORY_OPENABLE)
                .setType("application/octet-stream")
                .putExtra(Intent.EXTRA_TITLE, call.getString("name"));
        startActivityForResult(call, picker, "writeFile");
    }

    @ActivityCallback
    private void writeFile(PluginCall call, ActivityResult picked) {
        boolean saved = false;
        if (picked.getResultCode() == Activity.RESULT_OK && picked.getData() != null) {
            saved = write(picked.getData());
            String news = saved ? "Saved." : "The file was NOT saved.";
            Toast.makeText(getContext(), news, Toast.LENGTH_LONG).show();
        }
        textToSave = null;
        if (call != null) call.resolve(new JSObject().put("saved", saved));
    }

    private boolean write(Intent file) {
        if (textToSave == null) return false; // Android ended the app behind the picker.
        try (OutputStream out =
                getContext().getContentResolver().openOutputStream(file.getData(), "wt")) {
            if (out == null) return false;
            out.write(textToSave.getBytes(StandardCharsets.UTF_8));
            return true;
        } catch (IOException | SecurityException refused) {
            return false;
        }
    }

    @PluginMethod
    public void share(PluginCall call) {
        Intent message = new Intent(Intent.ACTION_SEND)
                .setType("text/plain")
                .putExtra(Intent.EXTRA_TEXT, call.getString("text"));
        getActivity().startActivity(Intent.createChooser(message, null));
        call.resolve();
    }

    @PluginMethod
    public void orient(PluginCall call) {
        int orientation = switch (call.getString("way", "upright")) {
            case "any" -> ActivityInfo.SCREEN_ORIENTATION_FULL_USER;
            case "sideways" -> ActivityInfo.SCREEN_ORIENTATION_SENSOR_LANDSCAPE;
            default -> ActivityInfo.SCREEN_ORIENTATION_PORTRAIT;
        };
        getActivity().runOnUiThread(() -> {
            getActivity().setRequestedOrientation(orientation);
            call.resolve();
        });
    }

    @PluginMethod
    public void fillScreen(PluginCall call) {
        boolean on = call.getBoolean("on", false);
        getActivity().runOnUiThread(() -> {
            getBridge().getWebView().setKeepScreenOn(on);
            getActivity().setRequestedOrientation(on
                    ? ActivityInfo.SCREEN_ORIENTATION_FULL_SENSOR
                    : ActivityInfo.SCREEN_ORIENTATION_PORTRAIT);
            call.resolve();
        });
    }
}
