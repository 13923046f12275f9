<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="farmwidgets-$id" version="1.0"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>$title</title>
      <item identifier="item" identifierref="assignment" isvisible="true">
        <title>$title</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="assignment" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="wrapper.js"/>
    </resource>
  </resources>
</manifest>
