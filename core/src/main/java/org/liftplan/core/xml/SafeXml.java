package org.liftplan.core.xml;

import javax.xml.stream.XMLInputFactory;

/** The one way to parse XML. */
public final class SafeXml {
    private SafeXml() {}

    /** Makes streaming parsers that read no DTD and resolve no external entity. */
    public static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return factory;
    }
}
