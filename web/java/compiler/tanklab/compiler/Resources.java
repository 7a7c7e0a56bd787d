package tanklab.compiler;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Collections;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/** The files from which TeaVM makes its tables of characters, locales and time zones. */
record Resources(Map<String, byte[]> files) implements ResourceProvider {
  private record File(byte[] content) implements Resource {
    @Override
    public InputStream open() {
      return new ByteArrayInputStream(content);
    }

    @Override
    public Date getModificationDate() {
      return null;
    }
  }

  @Override
  public Iterator<Resource> getResources(String name) {
    byte[] content = files.get(name);
    return content == null ? Collections.emptyIterator()
                           : List.<Resource>of(new File(content)).iterator();
  }

  @Override
  public void close() {}
}
